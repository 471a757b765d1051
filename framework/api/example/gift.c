/* What does a gift do for the first civ? Plays to turn 50, copies the game, and plays both on. */
#include <stdio.h>
#include <stdlib.h>

#include <clash/session.h>

static void check(clash_error* error) {
  if (error == NULL) return;
  fprintf(stderr, "%s\n", error->message);
  exit(error->status);
}

int main(void) {
  const char* settings[] = {"seed=7", NULL};
  const clash_options options = {.size = sizeof options, .scenario = "clash", .settings = settings};
  clash_session* games[2];
  check(clash_open(&options, &games[0]));
  check(clash_step(games[0], 50));
  check(clash_copy(games[0], &games[1]));
  check(clash_command(games[1], "edit civ 1 treasury 5000", NULL));

  for (int at = 0; at < 2; ++at) {
    double people = 0;
    check(clash_step(games[at], 50));
    check(clash_number(games[at], "civ(1).pop", &people));
    printf("%s: %.0f people\n", at == 0 ? "as it was" : "with the gift", people);
    clash_close(games[at]);
  }
  return 0;
}
