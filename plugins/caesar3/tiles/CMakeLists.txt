bundled_plugin(WARM)
