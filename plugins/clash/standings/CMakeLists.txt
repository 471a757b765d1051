bundled_plugin(HOT)
