"""The rules of the source tree: layers, generated files and links."""

import re

from program import SOURCE, ProgramTest

LAYERS = ("sdk base net draw world host lua scenario session wiring history console lab web report serve dialin "
          "api kit cli python").split()
SUFFIXES = (".cpp", ".hpp", ".h")


def sources(folder):
    return [path for path in folder.rglob("*.[ch]*")
            if path.suffix in SUFFIXES and not {"templates", "node_modules"} & set(path.parts)]


def includes(path):
    """Those that are not of the SDK or of a library."""
    found = re.findall(r'#\s*include\s*(["<])([^">]+)', path.read_text(encoding="utf-8"))
    return [name for sign, name in found
            if not name.startswith("clash/") and (sign == '"' or name.split("/")[0] in LAYERS)]


class Layout(ProgramTest):
    def test_a_layer_uses_only_those_before_it(self):
        self.assertCountEqual([path.name for path in (SOURCE / "framework").iterdir() if path.is_dir()], LAYERS)
        for place, layer in enumerate(LAYERS):
            for path in sources(SOURCE / "framework" / layer):
                for name in includes(path):
                    self.assertIn(name.split("/")[0], LAYERS[:place + 1], path)
            linked = re.findall(r"\bclashlab_(\w+)", (SOURCE / "framework" / layer / "CMakeLists.txt").read_text())
            self.assertFalse(set(linked) & set(LAYERS[place + 1:]), layer)

    def test_a_plugin_uses_only_the_sdk_and_its_family(self):
        folders = [path for path in (SOURCE / "plugins").glob("*/*") if path.is_dir()]
        self.assertGreater(len(folders), 30)
        for folder in folders:
            for path in sources(folder):
                for name in includes(path):
                    if folder.name == "tool" and name.startswith(("base/", "net/", "draw/", "api/")):
                        continue
                    found = (path.parent / name if (path.parent / name).exists() else folder.parent / name).resolve()
                    self.assertTrue(found.exists() and found.parent in (folder, folder.parent / "common"), (path, name))

    def test_the_host_names_no_model(self):
        ids = [model["id"] for model in self.json("models")]
        for layer in LAYERS[1:LAYERS.index("kit")]:
            for path in sources(SOURCE / "framework" / layer):
                self.assertEqual([each for each in ids if f'"{each}"' in path.read_text(encoding="utf-8")], [], path)

    def test_the_schemas_are_current(self):
        for name, flags in (("scenario.schema.json", ()), ("data-model.json", ("--data-model",))):
            printed = self.clashlab("schema", *flags, env={"CLASHLAB_PLUGIN_PATH": ""}).stdout
            self.assertTrue(printed == (SOURCE / "schemas" / name).read_text(encoding="utf-8"), "run ./dev record")

    def test_every_field_in_the_headers_is_standard(self):
        headers = "".join(path.read_text() for path in (SOURCE / "framework/sdk/clash/model").iterdir())
        tables = self.json("schema", "--data-model")["tables"]
        fields = sum(len(table["fields"]) - (3 if table["rows"] == "passing" else 0) for table in tables)
        self.assertEqual(headers.count("inline constexpr Field<"), fields)

    def test_links_in_the_docs_lead_somewhere(self):
        for page in [SOURCE / "README.md", *(SOURCE / "docs").glob("*.md"), *(SOURCE / "plugins").rglob("*.md")]:
            for link, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
                target = page.parent / link if link else page
                self.assertTrue(target.exists(), (page, link))
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8").lower(), re.M)
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings], page)
