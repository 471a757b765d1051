"""Where the plugins of these tests are."""

from program import BUILD

PLUGINS = BUILD / "tests" / "plugins-for-cli"
WITH_PROBE = ("--plugin-path", PLUGINS)
