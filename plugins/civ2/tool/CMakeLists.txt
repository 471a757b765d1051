bundled_tool()
