// Telegrams, broadcasts and propaganda; and reading them, with the reports of turns.
#include "dialin/host.hpp"
#include "dialin/limits.hpp"
#include "dialin/orders.hpp"

namespace clashlab::dialin {
namespace {

constexpr int propaganda_btus = 5;
constexpr std::string_view margin = "  | "; // so that no line of a letter can pass for the host's

void take_lines(Call& call, const std::string& text, const Call::Answer& then) {
  call.ask("> ", [&call, text, then](const std::string& line) {
    if (trimmed(line) == ".") return then(text);
    // Past the limit it still reads on to the dot, or the rest would be taken for commands.
    take_lines(call, text.size() > longest_telegram ? text : fmt::format("{}{}{}\n", text, margin, line), then);
  });
}

/// The rest of the line, or else the lines that follow.
void take_text(Call& call, Typed& typed, const Call::Answer& then) {
  if (!typed.done()) return then(fmt::format("{}{}\n", margin, typed.rest()));
  call.say("Type the text, and end it with a line that has only a dot.\n");
  take_lines(call, "", [then](const std::string& text) {
    if (text.empty()) throw bad_input("there is no text, so nothing is sent");
    if (text.size() > longest_telegram) throw bad_input("that is over {} bytes, so it is not sent", longest_telegram);
    then(text);
  });
}

void post_letters(Host& host, Call& call, const std::set<int>& readers, const std::string& text) {
  const int sender = *call.account;
  const int turn = host.game.session().turn();
  for (const int reader : sender == the_deity ? std::set<int>{} : readers) {
    if (host.records.whole("SELECT count(*) FROM letter WHERE reader = ? AND sender = ? AND seen = 0",
                           {reader, sender}) >= most_unread_telegrams)
      throw bad_input("{} has {} of yours unread, so this is not sent", country_name(host.game.world(), reader),
                      most_unread_telegrams);
    if (host.telegrams[sender] >= most_telegrams_a_turn)
      throw bad_input("a country sends at most {} telegrams in a turn", most_telegrams_a_turn);
  }
  discreetly([&] {
    host.records.atomically([&] {
      for (const int reader : readers) {
        host.records.write("INSERT INTO letter (reader, sender, turn, text) VALUES (?, ?, ?, ?)",
                           {reader, sender, turn, text});
        if (sender != the_deity && reader != the_deity)
          host.records.write("INSERT INTO news (turn, kind, actor, victim) VALUES (?, 'telegram', ?, ?)",
                             {turn, sender, reader});
      }
    });
  });
  ++host.telegrams[sender];
  call.say("Sent.\n");
}

} // namespace

void send_telegram(Host& host, Call& call, Typed& typed) {
  std::set<int> readers;
  for (const std::string& name : split(typed.next("COUNTRY"), ','))
    if (!name.empty()) readers.insert(lowered(name) == "deity" ? the_deity : country_called(host.game.world(), name));
  if (readers.empty()) throw missing_word("COUNTRY", typed.usage);
  take_text(call, typed, [&host, &call, readers](const std::string& text) { post_letters(host, call, readers, text); });
}

void send_broadcast(Host& host, Call& call, Typed& typed) {
  take_text(call, typed, [&host, &call](const std::string& text) {
    std::set<int> readers;
    for (const Records::Row& row : host.records.read("SELECT id FROM account WHERE id > 0", 1))
      readers.insert(static_cast<int>(row[0].whole));
    post_letters(host, call, readers, text);
  });
}

void send_propaganda(Host& host, Call& call, Typed& typed) {
  take_text(call, typed, [&host, &call](const std::string& text) {
    const View view{host.game.session(), *call.account};
    if (btus_left(view) < propaganda_btus)
      throw bad_input("propaganda takes {} BTUs, and you have {} left", propaganda_btus, btus_left(view));
    const Word rest{std::to_string(view.civs.whole(view.me, "BTUs") - propaganda_btus)};
    discreetly([&] {
      host.game.change(view.name(view.me),
                       {commands::Edit{"civ", Word{std::to_string(*call.account)}, {{"BTUs", rest}}}}, [&] {
                         host.records.write("INSERT INTO news VALUES (?, 'propaganda', ?, 0, ?)",
                                            {host.game.session().turn(), *call.account, text});
                       });
    });
    call.say("It is in the newspaper.\n");
  });
}

void read_letters(Host& host, Call& call, Typed& typed) {
  const int reader = *call.account;
  const int again = typed.done() ? 0 : whole_in(typed.next(""), "the number of letters", 1, kept_letters);
  typed.finish();
  const std::vector<Records::Row> letters = host.records.read(
      "SELECT sender IS NULL, sender, turn, text, id FROM letter WHERE reader = ?1 AND (seen = 0 OR id IN "
      "(SELECT id FROM letter WHERE reader = ?1 ORDER BY id DESC LIMIT ?2)) ORDER BY id",
      5, {reader, again});
  if (letters.empty()) return call.say("Nothing is unread. read 5 shows the last five again.\n");
  std::string text;
  for (const Records::Row& letter : letters) {
    if (letter[0].whole == 0)
      text += fmt::format("Telegram from {}, turn {}:\n",
                          country_name(host.game.world(), static_cast<int>(letter[1].whole)), letter[2].whole);
    text += letter[3].text;
  }
  call.say(text);
  try {
    host.records.atomically([&] {
      host.records.write("UPDATE letter SET seen = 1 WHERE reader = ? AND seen = 0", {reader});
      host.records.write(
          "DELETE FROM letter WHERE reader = ?1 AND sender IS NOT NULL AND id NOT IN (SELECT id FROM letter "
          "WHERE reader = ?1 AND sender IS NOT NULL ORDER BY id DESC LIMIT ?2)",
          {reader, std::max<std::int64_t>(kept_letters, std::ssize(letters))});
    });
  } catch (const Error& error) {
    log_line(error.what()); // they stay unread
  }
}

void announce_letters(Host& host, Call& call) {
  const Records::Row counts =
      host.records.read("SELECT count(*) - count(sender), count(sender) FROM letter WHERE reader = ? AND seen = 0", 2,
                        {*call.account})[0];
  Names waiting;
  if (counts[0].whole > 0) waiting.push_back(counted(counts[0].whole, "report"));
  if (counts[1].whole > 0) waiting.push_back(counted(counts[1].whole, "telegram"));
  if (std::exchange(call.announced, waiting) != waiting && !waiting.empty())
    call.say(fmt::format("You have {} to read.\n", joined(waiting, " and ")));
}

} // namespace clashlab::dialin
