bundled_plugin()
