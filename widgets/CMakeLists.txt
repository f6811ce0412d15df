add_layer(widgets STATIC)
set_target_properties(widgets PROPERTIES AUTOMOC ON)
target_link_libraries(widgets PUBLIC core Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Network Qt6::PrintSupport Qt6::Svg)
target_precompile_headers(widgets PRIVATE ${COMMON_HEADERS} <QtWidgets> <tsl/robin_map.h>)
qt_add_resources(widgets widget_resources PREFIX / BASE ../resources
    FILES ../resources/icons.svg ../resources/style.qss ../resources/report.css
          ../resources/land/land-10m.json)
file(GLOB manual CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ../docs/*.md)
qt_add_resources(widgets manual PREFIX / BASE .. FILES ../README.md ${manual})
