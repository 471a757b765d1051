"""Every bundled model passes the suite that a team's model gets."""

from outside import KitTest


class Bundled(KitTest):
    def test_every_model_is_verified(self):
        models = [model["id"] for model in self.json("models")]
        self.assertIn("clash.economy", models)
        for model in models:
            with self.subTest(model):
                self.assert_verified(model)
