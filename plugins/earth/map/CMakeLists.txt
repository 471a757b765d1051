bundled_plugin(HOT DATA ${PROJECT_SOURCE_DIR}/framework/sdk/terrain.yaml)
