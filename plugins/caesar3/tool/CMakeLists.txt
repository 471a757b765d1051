bundled_tool(clashlab_draw)
