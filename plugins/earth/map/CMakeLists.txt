bundled_plugin(DATA ${PROJECT_SOURCE_DIR}/framework/sdk/terrain.yaml)
