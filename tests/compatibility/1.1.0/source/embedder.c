/* A program on <clash/session.h>. It prints what it reads as JSON. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <clash/session.h>

static void check(clash_error* error) {
  if (error == NULL) return;
  fprintf(stderr, "%s\n", error->message);
  exit(error->status);
}

static void print_numbers(const char* key, const double* values, size_t count) {
  printf("\"%s\": [", key);
  for (size_t at = 0; at < count; ++at) printf("%s%.17g", at > 0 ? ", " : "", isnan(values[at]) ? -1 : values[at]);
  printf("], ");
}

static void print_columns(clash_session* game) {
  const double* values;
  const char* const* texts;
  const int32_t* ids;
  const clash_field_info* field;
  size_t count;
  int32_t row;
  check(clash_numbers(game, "herd.head", &values, &count));
  print_numbers("herd.head", values, count);
  check(clash_number_for_each(game, "civ", "2 * civ.flock", &values, &count));
  print_numbers("doubled", values, count);
  check(clash_scores(game, &values, &count));
  print_numbers("scores", values, count);
  check(clash_metrics(game, &texts, &values, &count));
  print_numbers(texts[0], values, count);
  check(clash_texts(game, "herd.beast", &texts, &count));
  printf("\"beast\": \"%s\", ", texts[0]);
  check(clash_find_row(game, "civ", "Élan", &row));
  check(clash_row_ids(game, "civ", &ids, &count));
  printf("\"id\": %d, ", ids[row]);
  check(clash_describe(game, "herd.beast", &field));
  printf("\"field\": [\"%s\", \"%s\", \"%s\", %d], ", field->type, field->doc, field->labels[1], field->width);
}

static void print_levers_and_events(clash_session* game) {
  const clash_lever_info* const* levers;
  const clash_event_info* const* events;
  size_t count, civs;
  check(clash_row_ids(game, "civ", NULL, &civs));
  check(clash_levers(game, &levers, &count));
  for (size_t at = 0; at < count; ++at) print_numbers(levers[at]->name, levers[at]->values, civs);
  check(clash_events(game, "cull", &events, &count));
  printf("\"culls\": %zu, \"first\": [%d, %d, %d, %.17g, \"%s\", \"%s\"], ", count, events[0]->turn, events[0]->x,
         events[0]->y, events[0]->size, events[0]->slot, events[0]->civ);
}

int main(void) {
  const char* settings[] = {"seed=7", NULL};
  const char* folders[] = {"plugins", NULL};
  const clash_options options = {
      .size = sizeof options, .scenario = "scenario.yaml", .settings = settings, .plugin_path = folders};
  clash_session *game, *twin, *reopened;
  check(clash_open(&options, &game));
  check(clash_step(game, 3));
  check(clash_copy(game, &twin));
  check(clash_set_lever(game, "Ash", "slaughter", 0.25));
  check(clash_command(game, "step 4\nrewind 5\nedit civ Ash treasury 1\nundo", NULL));
  check(clash_fill(game, "herd.head", (const double[]){21, 22, 23, 24}, 4));
  check(clash_assign(twin, game));
  check(clash_step(twin, clash_last_turn(twin) - clash_turn_of(twin)));
  check(clash_reopen(twin, &reopened));

  double cash;
  check(clash_number(reopened, "sum(civ.treasury)", &cash));
  clash_error* error = clash_step(game, -1);
  printf("{\"cash\": %.17g, \"refusal\": %d, ", cash, error->status);
  clash_free_error(error);
  print_columns(twin);
  print_levers_and_events(twin);
  printf("\"ended\": [%d, %d]}\n", clash_ended(game), clash_ended(twin));
  clash_close(reopened);
  clash_close(twin);
  clash_close(game);
  return 0;
}
