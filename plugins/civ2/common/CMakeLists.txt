bundled_rules()
