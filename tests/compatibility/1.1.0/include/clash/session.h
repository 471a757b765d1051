/* libclashlab: a game inside another program. Link clashlab::session, or -lclashlab.
 *
 * A function that can fail returns NULL or an error, which the caller frees. The game is then as it was
 * before the command or the turn that failed. Text is UTF-8. Whatever a function hands out, but for a session or an
 * error, belongs to the session, and lasts until the next call on it.
 *
 * A session is for one thread at a time; different ones, copies too, may be used at once. Later releases only add
 * functions, and members at the ends of structs.
 */
#ifndef CLASH_SESSION_H
#define CLASH_SESSION_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct clash_session clash_session;

typedef struct clash_error {
  int32_t status; /* as the program's: 1 a check failed, 2 bad input, 3 a model failed, 130 interrupted */
  const char* message;
} clash_error;

/* Give one of `scenario`, `yaml` and `save`. Lists end with NULL, and may be NULL. */
typedef struct clash_options {
  size_t size;                    /* sizeof(clash_options) */
  const char* scenario;           /* a path, or a bundled name */
  const char* yaml;               /* a scenario's text */
  const char* save;               /* a save, or the folder that `run --out` wrote */
  const char* const* settings;    /* each as for --set: "seed=7" */
  const char* const* plugin_path; /* folders to look in first */
  int32_t threads;                /* for the models' loops; 0 is 1 */
} clash_options;

typedef struct clash_field_info {
  const char* name; /* TABLE.FIELD */
  const char* type; /* number, whole, flag, enum, word, ref, text or list */
  const char* doc;
  const char* unit;
  const char* target;          /* the table that a ref or a list points to, or "" */
  const char* const* elements; /* `width` names, if it is an array */
  const char* const* labels;   /* what the numbers of an enum or a word stand for; ends with NULL */
  double min, max;
  int32_t width;
  int32_t computed; /* by the host, from other fields */
} clash_field_info;

typedef struct clash_event_info {
  int32_t turn;
  int32_t x, y; /* -1 if it has no place */
  double size;
  const char *slot, *kind, *civ, *other_civ, *text;
} clash_event_info;

typedef struct clash_lever_info {
  const char *name, *doc;
  double min, max;
  const double* values; /* for each row of civ; NaN where the model decides */
} clash_lever_info;

typedef struct clash_picture {
  int32_t width, height;
  const uint8_t* pixels; /* red, green and blue, row after row */
} clash_picture;

const char* clash_version(void);
void clash_free_error(clash_error* error);

/* At turn 0, or at the save's turn. The scenario's script plays, but neither prints nor saves. */
clash_error* clash_open(const clash_options* options, clash_session** opened);
void clash_close(clash_session* session);
/* A second game with the same past. */
clash_error* clash_copy(clash_session* session, clash_session** copy);
/* Makes `session` a copy of `from`. If their models are the same it constructs nothing, which is far cheaper. */
clash_error* clash_assign(clash_session* session, clash_session* from);
clash_error* clash_save(clash_session* session, const char* path);
/* What saving and opening would give, with no file. */
clash_error* clash_reopen(clash_session* session, clash_session** reopened);
/* The files of the plugins that play it. A save finds them again only on the plugin path. */
clash_error* clash_plugins(clash_session* session, const char* const** paths, size_t* count);

/* Plays that many turns, even past the end. */
clash_error* clash_step(clash_session* session, int32_t turns);
/* From another thread or a signal handler: a step or a command that is playing fails once its turn is whole. */
void clash_interrupt(clash_session* session);
int32_t clash_turn_of(const clash_session* session);
int32_t clash_last_turn(const clash_session* session);
/* Whether the scenario's last turn is played, or its script has just said `stop`. */
int32_t clash_ended(const clash_session* session);
/* Lines of the console, such as "edit civ Rome treasury 500", "undo" or "rewind 40". `output` may be NULL. */
clash_error* clash_command(clash_session* session, const char* lines, const char** output);

clash_error* clash_levers(clash_session* session, const clash_lever_info* const** levers, size_t* count);
/* As the command `lever`: `civ` is a name or an id, and NaN is `auto`. */
clash_error* clash_set_lever(clash_session* session, const char* civ, const char* lever, double value);
/* The scenario's score, for each row of civ. */
clash_error* clash_scores(clash_session* session, const double** values, size_t* count);

/* Evaluate Lua; as a number, true is 1. */
clash_error* clash_number(clash_session* session, const char* expression, double* value);
clash_error* clash_text(clash_session* session, const char* expression, const char** value);
/* For Lua that gives a column of that table. */
clash_error* clash_number_for_each(clash_session* session, const char* table, const char* expression,
                                   const double** values, size_t* count);
/* Of one field or, with NULL, of the world, as `run` prints it. */
clash_error* clash_hash(clash_session* session, const char* field, const char** hash);
/* The scenario's metrics as they stand. */
clash_error* clash_metrics(clash_session* session, const char* const** names, const double** values, size_t* count);
/* The log so far: all of it with NULL, or one kind. */
clash_error* clash_events(clash_session* session, const char* kind, const clash_event_info* const** events,
                          size_t* count);
/* What `clashlab map` draws: the map, with `scale` pixels to a square, and its legend below.
 * `field` is as for its --layer, or "" for the usual. */
clash_error* clash_draw(clash_session* session, const char* field, int32_t scale, const clash_picture** picture);
/* 0 if nothing is on the game's squares. A picture then only says so. */
clash_error* clash_has_map(clash_session* session, int32_t* answer);

/* The fields of a table, as TABLE.FIELD. With NULL, those of all, and the shares of modifiers too. */
clash_error* clash_fields(clash_session* session, const char* table, const char* const** names, size_t* count);
clash_error* clash_describe(clash_session* session, const char* field, const clash_field_info** info);
/* The id of each row of a table. `ids` may be NULL. */
clash_error* clash_row_ids(clash_session* session, const char* table, const int32_t** ids, size_t* count);
/* The row, from 0, that the console would take this name, id or X,Y for. */
clash_error* clash_find_row(clash_session* session, const char* table, const char* name, int32_t* row);
/* A column, as "square.pop"; one element of an array, as "civ.tech.farming"; or all of an array, row after row.
 * Flags, enums and words are numbers, and a ref is a row from 0, or -1. */
clash_error* clash_numbers(clash_session* session, const char* field, const double** values, size_t* count);
/* The same as `export` prints it: enums by name, and refs by id. */
clash_error* clash_texts(clash_session* session, const char* field, const char* const** values, size_t* count);
/* Writes what clash_numbers reads, as the command `fill`. */
clash_error* clash_fill(clash_session* session, const char* field, const double* values, size_t count);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
