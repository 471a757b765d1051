find_package(ZLIB REQUIRED)
find_file(CLASHLAB_CHART_JS chart.min.js PATHS /usr/share/javascript/chart.js /usr/share/nodejs/chart.js/dist REQUIRED
          DOC "Chart.js 3, as a script")

clashlab_add_layer(report)
clashlab_embed(clashlab_report chart_js ${CLASHLAB_CHART_JS})
clashlab_embed(clashlab_report page_html page/page.html)
clashlab_embed(clashlab_report page_css page/layout.css page/parts.css)
# Each module after those that it imports.
clashlab_embed(clashlab_report page_js
  page/dom.js page/colours.js page/charts.js page/history.js page/layers.js page/ground.js page/painter.js page/map.js
  page/timeline.js page/chronicle.js page/inspector.js page/trends.js page/wiring.js page/run.js
  page/compare.js page/response.js page/sweep.js page/main.js)
target_link_libraries(clashlab_report PUBLIC clashlab_lab PRIVATE ZLIB::ZLIB)
