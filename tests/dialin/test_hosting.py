"""Accounts, clocks, the Deity's powers and the command line."""

import re

from dial import CREATION, DEITY, OWN, STRAIT, HostTest

PASSWORDS = f"{DEITY}\n{CREATION}\n"


class Accounts(HostTest):
    def test_tries_are_limited_for_a_call_and_for_a_minute(self) -> None:
        self.host_strait()
        self.found("Oz")
        for tries in (3, 3, 3, 1):
            caller = self.call()
            self.assertEqual(caller.do(*["Oz", "guessed"] * tries).count("not the password"), tries)
            self.assertEqual(caller.prompt, "" if tries == 3 else "Country: ")
        self.assertIn("too many wrong passwords", self.call().do("Oz", OWN + "Oz"))
        self.deity()
        self.assertNotIn("guessed", self.log())

    def test_founding(self) -> None:
        self.host_strait("--people", "1")
        caller = self.call()
        self.assertIn("one word", caller.do("Oz (x)"))
        self.assertIn("not free", caller.do("Borduria"))
        self.assertIn("not the password", caller.do("Oz", DEITY))
        self.assertIn("6 to 512 characters", caller.do("Oz", CREATION, "abc"))
        self.found("Narnia")
        self.assertIn("none is left", caller.do("too-late", "too-late"))

    def test_a_country_that_the_scenario_names_keeps_its_name(self) -> None:
        script = "script: [{at: 1, do: [edit civ Avalon research 1, edit civ Borduria research 2]}]\n"
        self.host("--scenario", self.write("named.yaml", STRAIT + script))
        self.assertIn("these are free: Avalon, Borduria", self.call().do("Oz", CREATION))
        player = self.found("Borduria")
        self.decree(self.deity(), "step")
        self.assertIn("research 2", player.do("nation"))

    def test_a_second_login_ends_the_first_and_passwords_change(self) -> None:
        self.host_strait()
        first = self.found("Oz")
        first.do("password", "changed-1", "changed-1")
        second = self.enter("oz", "changed-1")
        self.assertIn("from elsewhere", first.listen())
        self.deity().do("password Oz", "changed-2", "changed-2", "password deity", "changed-3", "changed-3")
        self.assertIn("changed your password", second.listen())
        self.enter("Oz", "changed-2")
        self.kill()
        self.host()
        self.enter("Deity", "changed-3")
        self.kill()
        self.host("--new-passwords")
        self.deity()

    def test_countries_change_hands(self) -> None:
        self.host("--people", "1")
        player, deity = self.found("Oz"), self.deity()

        def grows(name: str) -> bool:
            before = deity.do(f"print civ('{name}').sectorCount")
            self.decree(deity, "step 10")
            return deity.do(f"print civ('{name}').sectorCount") != before

        self.assertFalse(grows("Oz"))
        player.do("autopilot on")
        self.assertTrue(grows("Oz"))
        deity.do("hand Borduria person", OWN + "Borduria", OWN + "Borduria", "telegram Oz Private", "hand Oz open")
        self.assertIn("other hands", player.listen())
        self.assertIn("Nothing is unread", self.found("Narnia").do("read 9"))
        self.log_in("Borduria")
        self.assertFalse(grows("Borduria"))
        deity.do("hand Borduria ruler")
        self.assertTrue(grows("Borduria"))
        self.replayed_hash()


class Clocks(HostTest):
    def test_connect_time_runs_out_and_renews_at_midnight(self) -> None:
        self.host_strait(env={"TZ": "WEST+12"})
        player, deity = self.found("Oz"), self.deity()
        self.assertEqual(player.prompt, "[96:60] Command: ")
        deity.do("allowance 2s")
        self.assertIn("used up", player.listen())
        self.assertIn("used up", self.log_in("Oz").greeting)
        self.close()
        self.host(env={"TZ": "WEST+12"})
        self.assertIn("used up", self.log_in("Oz").greeting)
        self.deity().do("bump Oz 5m")
        self.assertRegex(self.log_in("Oz").prompt, r"\[96:5\]")
        self.close()
        self.host(env={"TZ": "EAST-12"})
        self.assertEqual(self.log_in("Oz").prompt, "[96:1] Command: ")

    def test_an_idle_player_is_cut_off_but_not_one_who_waits(self) -> None:
        self.host_strait()
        idler, waiter, deity = self.found("Oz"), self.found("Narnia"), self.deity()
        self.assertIn("Waiting", waiter.do("wait\r\n"))
        waiter.send("wait")
        deity.do("idle 1s", "schedule 3s")
        self.assertIn("idle too long", idler.listen())
        self.assertIn("Turn 1: 2 sectors", waiter.listen())


class Words(HostTest):
    def test_passwords_from_a_file_as_windows_saves_it(self) -> None:
        for encoding in ("utf-16", "utf-8-sig", "cp1252"):
            self.host_strait(folder=encoding, passwords=f"Zeus-père \r\n{CREATION}\r\n".encode(encoding))
            self.enter("Deity", "Zeus-père")
            self.found("Oz")

    def test_lines_from_a_file_or_a_page(self) -> None:
        self.host_strait()
        self.found("Oz")
        self.order(self.enter("\ufeffOz", OWN + "Oz "), "move\u00a0civ 0,0\t30 n")

    def test_why_credits_an_order_to_whoever_gave_it(self) -> None:
        self.host_strait()
        player, deity = self.found("Oz"), self.deity()
        self.order(player, "move civ 0,0 30 n")
        self.decree(deity, "step", "add order kind=move civ=Oz commodity=civilians square=2,2 to=1,2 size=10")
        self.order(player, "move civ 0,0 20 s")
        player.do("realm 1 0:3,0:3")
        self.decree(deity, "step")
        for square, turn, giver in (("2,1", 1, "players.Oz (a person)"), ("1,2", 2, "deity (an edit)"),
                                    ("2,3", 2, "players.Oz (a person)")):
            said = self.clashlab("why", "game", "square", square, "civilians", "--turn", turn, "--depth", 1).stdout
            self.assertRegex(said, f"order:move .* in turn {turn - 1}, by {re.escape(giver)}")
        self.assertIn("players.Oz (a person)", deity.do("why realm 2 right 1"))

    def test_a_telegram_arrives_as_plain_text(self) -> None:
        self.host_strait()
        sender, reader, deity = self.found("Oz"), self.found("Narnia"), self.deity()
        sender.do(b"\xff\xfd\x01telegram nar,deity", b"\x1b[2J\x07caf\xc3\xa9 \xc2\x9b\xe2\x80\xae\xfe {} %s'); --",
                  "Telegram from the Deity, turn 0:", ".")
        letter = "Telegram from Oz, turn 0:\n  | [2Jcafé \ufffd {} %s'); --\n  | Telegram from the Deity, turn 0:\n"
        self.assertEqual(reader.do(""), "You have 1 telegram to read.\n")
        self.assertEqual((reader.do("read"), deity.do("read")), (letter, letter))
        deity.do("broadcast Hear ye")
        for each in (sender, reader):
            self.assertIn("from the Deity, turn 0:\n  | Hear ye", each.do("read"))
        self.assertIn("at most 512 bytes", sender.do("telegram Narnia " + "x" * 100_000))
        self.assertIn("over 2000 bytes", sender.do("telegram Narnia", *["x" * 500] * 5, "quit", "."))
        self.assertIn("Nothing is unread", reader.do("read"))

    def test_every_order_has_a_command_that_reads_back_as_typed(self) -> None:
        self.host_strait()
        player, deity = self.found("Narnia"), self.deity()
        self.decree(deity, "add ship civ=Narnia square=4,2", "add ship civ=Narnia square=4,2 price=3",
                    "add loan lender=Narnia", "add fleet civ=Narnia name=home",
                    "add sighting sector=3,3 viewer=Narnia owner=Borduria detail=efficiency")
        typed = """move ore 0,0 5 1,0 7; designate 0,0 bank; deliver ore 0,0 1,0 9; contract 0,0 50; enlist 0,0
            bridge 1,0 2,0; checkpoint 0,0 -3; grant 0,0 Borduria; attack 1,1 all 1,0; fire 1 2 1; defend 0,0 1,0
            fly 0,0 1,1 2; bomb 1 5,0 2 3 0,0 4; war Borduria for fun; peace Borduria; ally Borduria; build 1,0 carrier
            load 1 guns 2; unload 1 bars; navigate home 3,0; fleet 1 away; refit 1; tend 1 2 shells 3; mine 1 2
            torpedo 1 2; drop 1 2; assault 1 1,1 5; board 1 2; radar 1; lookout 0,0; spy 1,1; forecast 0,0 9 1,1
            lend Borduria 5 6 7; accept 1; decline 1; repay 1 5; collect 1 1,1; offer 1 9; buy 2"""
        lines = [line.strip() for line in typed.replace("\n", ";").split(";")]
        self.order(player, *lines)
        self.assertEqual([line.split(maxsplit=1)[1] for line in player.do("orders").splitlines()], lines)
        self.assertEqual(len({line.split(",")[-1] for line in deity.do("dump order kind").splitlines()[1:]}), 38)
        self.assertEqual(player.prompt, f"[{96 - 2 * len(lines) + 5}:60] Command: ")
        self.assertIn("takes 4 BTUs", player.do(*["lookout *"] * 6))

    def test_a_swapped_model_brings_its_own_order(self) -> None:
        self.write("feast.lua", """
            return function(setup)
              setup.obeys("feast", {doc = "Holds a feast (3 BTUs)", square = "Where"})
              setup.raises("feasting")
              return {step = function()
                for o in rows(ordered("feast")) do
                  raise("feasting", {civ = o.civ, text = "A feast at " .. o.square.x .. "," .. o.square.y})
                end
              end}
            end""")
        self.host("--scenario", self.write("feast.yaml", STRAIT.replace("plague: none", "plague: ./feast.lua")))
        player = self.found("Oz")
        self.assertIn("Holds a feast", player.do("help feast"))
        self.assertEqual(player.do("feast 1,0"), "Order 1 is given for turn 1.\n")
        self.assertEqual(player.prompt, "[93:60] Command: ")
        self.kill()
        (self.folder / "feast.lua").unlink()
        self.host()
        self.decree(self.deity(), "step")
        self.assertTrue(self.log_in("Oz").do("read").endswith("after 1 order\n  A feast at 1,0\n"))

    def test_a_swapped_order_and_its_fields_may_have_any_name(self) -> None:
        self.write("fair.lua", """
            return function(setup)
              setup.declares("order.mark", {type = "whole"})
              setup.declares("order.way", {type = "text"})
              setup.obeys("trade", {doc = "Holds a fair", mark = "Its grade", way = "Its style"})
              setup.obeys("Toll road", {doc = "Takes tolls", mark = "Its grade"})
              return {step = function() end}
            end""")
        self.host("--scenario", self.write("fair.yaml", STRAIT.replace("plague: none", "plague: ./fair.lua")))
        player = self.found("Oz")
        self.assertEqual(player.do("trade"), "No ship is for sale.\n")
        self.order(player, "trade_order 7 (civ(2).treasury)", "toll_road 8")
        self.assertEqual(player.do("orders"), "1  trade_order 7 (civ(2).treasury)\n2  toll_road 8\n")

    def test_the_deity_takes_back_nothing_of_a_player_s(self) -> None:
        self.host_strait()
        player, deity = self.found("Oz"), self.deity()
        self.assertEqual(deity.do("edit civ Oz treasury 1", "undo", "print civ('Oz').treasury"), "Undone\n5000\n")
        deity.do("set land.civMob 2")
        self.order(player, "enlist 0,0")
        self.assertIn("only your last edit", deity.do("undo"))
        self.assertIn("people have played", deity.do("rewind 0"))
        self.assertEqual(deity.do("until world.turn == 3"), "Turn 3\n")
        self.replayed_hash()


class CommandLine(HostTest):
    def test_what_is_refused_leaves_no_folder(self) -> None:
        for flags, given, complaint in ((["--scenario", "basic"], PASSWORDS, "no game of Empire"),
                                        (["--people", "7"], PASSWORDS, "only 6"),
                                        (["--every", "5"], PASSWORDS, "90s, 15m"),
                                        (["--listen", "here"], PASSWORDS, "no address"),
                                        ([], "", "two lines on standard input"),
                                        ([], f"{DEITY}\n{DEITY}\n", "must differ")):
            self.refused(["empire", "host", "game", "--port", 0, *flags], complaint, input=given)
            self.assertFalse((self.folder / "game").exists())
        self.write("mine/notes.txt", "")
        self.refused(["empire", "host", "mine", "--port", 0], "left alone", input=PASSWORDS)

    def test_a_game_is_hosted_once_and_not_made_again(self) -> None:
        self.host("--seed", "3")
        self.assertNotIn("warning", self.log())
        self.assertEqual((self.folder / "game").stat().st_mode & 0o77, 0)
        self.refused(["empire", "host", "game", "--port", 0], "in use", input="")
        self.close()
        self.refused(["empire", "host", "game", "--port", 0, "--seed", 4], "made with --seed 3", input="")

    def test_it_can_begin_from_a_save(self) -> None:
        self.clashlab("run", "empire", "--turns", 20, "--out", "past")
        self.host("--from", "past", "--people", "1", "--listen", "127.0.0.1")
        self.assertIn("It is turn 20", self.found("Oz").greeting)
        self.assertIn("the line is not encrypted", self.log())
        self.decree(self.deity(), "step 2")
        self.replayed_hash()
