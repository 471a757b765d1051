"""`why --depth` and `why --event`, on games whose causes are known."""

from planted import PlantedTest
from toy import ToyTest


def chain(cause):
    """Down the strongest branch."""
    return [(cause["link"], cause["slot"], cause["turn"])] + (chain(cause["causes"][0]) if cause["causes"] else [])


class Causes(PlantedTest):
    def play(self, more="", **slots):
        self.clashlab("run", self.plant("turn", 30, more, **slots), "--out", "r")

    def causes(self, *words):
        return self.json("why", "r", *words)["causes"]

    def test_a_value_goes_back_through_what_moved_it_and_not_all_that_was_read(self):
        self.play("script: [{at: 8, do: edit world a 5}]", noise="w.decoy = random(); w.a = w.a",
                  farm="w.b = 2 * w.a + 0 * w.decoy", mill="w.c = w.c + w.b + 0 * w.decoy")
        top, = self.causes("world", "c", "--turn", 20, "--depth", 3)
        self.assertEqual(chain(top), [("world.c", "mill", 20), ("world.b", "farm", 9), ("world.a", "deity", 8)])
        self.assertEqual([(each["from"], each["to"], each["otherwise"]) for each in top["causes"]],
                         [("0", "10", "110")])
        self.assertEqual(len(chain(self.causes("world", "c", "--turn", 20, "--depth", 1)[0])), 2)
        for flags in ((), ("--json",)):
            self.assertNotIn("decoy", self.clashlab("why", "r", "world", "c", "--depth", 3, *flags).stdout)

    def test_the_stronger_input_comes_first(self):
        self.play(rain="w.a = turn; w.b = 10 * turn", mill="w.c = w.a + w.b")
        self.assertEqual([each["link"] for each in self.causes("world", "c", "--depth", 1)[0]["causes"]],
                         ["world.b", "world.a"])

    def test_an_event_goes_back_through_orders_and_fields(self):
        self.play(noise='w.decoy = random(); raise("gossip", {})', crowd="w.anger = turn",
                  agitator='if w.anger + 0 * w.decoy == 12 then give("rise", {}) end',
                  army='heard("gossip"); if #ordered("rise") > 0 then raise("secession", {text = "Gaul goes"}) end')
        top, = self.causes("--event", "secession", "--turn", 12, "--depth", 3)
        self.assertEqual(chain(top), [("event:secession", "army", 12), ("order:rise", "agitator", 12),
                                      ("world.anger", "crowd", 12)])
        said = self.clashlab("why", "r", "--event", "secession").stdout
        self.assertIn("without that, no secession", said)
        self.assertFalse("decoy" in said or "gossip" in said, said)
        self.refused(("why", "r", "--event", "secession", "--turn", 5), "the nearest was in turn 12")
        self.refused(("why", "r", "--event", "secesion"), "secession")
        self.refused(("why", "r", "--event", "gossip", "--turns", "1..30"), "30 events")

    def test_of_a_crowded_turn_the_first_events_are_told(self) -> None:
        self.play(police='for _ = 1, 12 do raise("arrest", {}) end')
        answer = self.json("why", "r", "--event", "arrest")
        self.assertEqual((len(answer["causes"]), answer["more"]), (10, 2))
        self.assertIn("and 2 more in that turn", self.clashlab("why", "r", "--event", "arrest", "--turn", 3).stdout)

    def test_a_value_that_is_made_at_0_is_not_nothing(self) -> None:
        self.write("found.lua", 'return function(s) s.adds("civ") return {create = function() add(civ, {}) end} end')
        self.clashlab("run", self.plant("turn", 1, idle=""), "--set", "found=./found.lua", "--out", "r")
        self.assertIn("nothing -> 0 (0)", self.clashlab("why", "r", "civ", 1, "treasury", "--turn", 0).stdout)


class Rows(ToyTest):
    def setUp(self):
        super().setUp()
        self.write("envy.lua", """
            return function(setup)
              setup.reads("civ.pop", "civ.treasury")
              setup.raises("riot")
              return {step = function()
                for c in rows(civ) do
                  if c.pop == 25 then raise("riot", {civ = c}) end
                end
              end}
            end
            """)
        self.scenario("models: {envy: ./envy.lua}\nturns: 20")

    def test_the_row_is_named_and_a_derived_field_is_followed(self):
        self.clashlab("run", "game.yaml", "--out", "r")
        for civ, name, turn in (("Carthage", "Carthage", 5), (1, "Rome", 15)):
            cause, = self.json("why", "r", "--event", "riot", "--civ", civ)["causes"][0]["causes"]
            self.assertEqual([cause[key] for key in ("link", "row", "from", "to", "slot", "turn")],
                             ["civ.pop", name, "24", "25", "births", turn])

    def test_at_the_console(self):
        said = self.console("step 6\nwhy --event riot --turn 5\nwhy civ Rome pop 3 --depth 1", "game.yaml").stdout
        self.assert_has(said, "civ.pop of Carthage: 24 -> 25", "civ.pop of Rome: 12 -> 13")
