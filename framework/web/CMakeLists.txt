find_file(CLASHLAB_CHART_JS chart.min.js PATHS /usr/share/javascript/chart.js /usr/share/nodejs/chart.js/dist REQUIRED
          DOC "Chart.js 3, as a script")

# The page, as headers for the program to carry.
add_library(clashlab_web INTERFACE)
clashlab_embed(clashlab_web chart_js ${CLASHLAB_CHART_JS})
clashlab_embed(clashlab_web page_html page/page.html)
clashlab_embed(clashlab_web page_css page/layout.css page/parts.css)
# Each module after those that it imports.
clashlab_embed(clashlab_web page_js
  page/dom.js page/colours.js page/charts.js page/history.js page/layers.js page/ground.js page/painter.js page/map.js
  page/timeline.js page/chronicle.js page/inspector.js page/trends.js page/wiring.js page/run.js
  page/compare.js page/response.js page/sweep.js page/explain.js page/main.js)
