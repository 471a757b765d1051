/* The boundary between the host and a model, in plain C. C++ authors use <clash/plugin.hpp>.
 *
 * Every struct begins with its own size and grows only at the end, so a library built once keeps
 * loading. Text is UTF-8 and ends in a zero. The host copies what it is given before it returns.
 * What it hands out lives as long as the model, unless a comment says otherwise.
 *
 * A host function that fails returns NULL or CLASH_REFUSED and notes why. The model should then
 * return a failure of its own, and the host reports the note. */
#ifndef CLASH_ABI_H
#define CLASH_ABI_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Rises when the host offers more. A host loads models of its own number or a lower one. */
#define CLASH_ABI_VERSION 1

enum { CLASH_NO_ROW = -1, CLASH_REFUSED = -2, CLASH_MAX_KEYS = 4 };

/* What a call into a model returns. */
enum { CLASH_OK = 0, CLASH_FAILED = 1, CLASH_BAD_INPUT = 2 };

/* The type of a field, and the C type of one element of it. */
enum {
  CLASH_NUMBER = 1, /* double */
  CLASH_WHOLE = 2,  /* int32_t */
  CLASH_FLAG = 3,   /* uint8_t, 0 or 1 */
  CLASH_ENUM = 4,   /* int32_t, a place in `labels` */
  CLASH_WORD = 5,   /* int32_t from word(): an enum that any model may extend; 0 is no word */
  CLASH_REF = 6,    /* int32_t, a row of `target` or CLASH_NO_ROW */
  CLASH_TEXT = 7,   /* through text() and set_text() */
  CLASH_LIST = 8    /* clash_span into clash_column.items; always derived */
};

enum { CLASH_READS = 1, CLASH_NEEDS = 2, CLASH_OWNS = 4, CLASH_CHANGES = 8, CLASH_CONTRIBUTES = 16 };
/* Beside a way to write: the model sets `marks[row >> CLASH_MARK_SHIFT]` to 1 in each call that writes the row,
 * and the host takes every other row to be unchanged. It holds if each of its bindings that write the field says so. */
enum { CLASH_TRACKED = 32, CLASH_MARK_SHIFT = 3 };
enum { CLASH_LISTS_ROWS = 1, CLASH_ADDS_ROWS = 2, CLASH_WATCHES_ROWS = 4 };
enum { CLASH_NO_SHARES = 0, CLASH_SHARES_ADD = 1, CLASH_SHARES_MULTIPLY = 2 };
enum { CLASH_STORED = 0, CLASH_SUM = 1, CLASH_COUNT = 2, CLASH_ANY = 3, CLASH_LOOK_UP = 4, CLASH_INVERSE = 5 };
enum { CLASH_CLEAR = 0, CLASH_GO_TOO = 1 };
enum { CLASH_WRAP_NONE = 0, CLASH_WRAP_X = 1, CLASH_WRAP_XY = 2 };
/* What the map is made of. Each odd row of hexes lies half a hex to the east. */
enum { CLASH_SQUARES = 1, CLASH_HEXES = 2 };

/* How long the rows of a table live. */
enum {
  CLASH_LASTING = 0,   /* until a model removes them */
  CLASH_PASSING = 1,   /* one round of the slots: events and orders */
  CLASH_PERMANENT = 2, /* never removed: civs */
  CLASH_FIXED = 3      /* never added or removed: squares */
};

typedef struct clash_table_spec {
  uint32_t size;
  int32_t life;
  const char* name;
  const char* doc;
  const char* key; /* the fields that tell the rows of a sparse table apart, as "civ, other"; or NULL */
} clash_table_spec;

/* With `type` 0, only `table` and `name` count, and they must name a field that exists. */
typedef struct clash_field_spec {
  uint32_t size;
  int32_t type;
  const clash_table_spec* table;
  const char* name;
  const char* doc;
  const char* unit;
  const char* was;      /* former names, as "a, b" */
  const char* labels;   /* of an enum, as "ocean, grassland" */
  const char* elements; /* of an array, as "farm, resources"; NULL numbers them */
  const clash_table_spec* target;
  const void* initial; /* `width` elements; NULL is zero, or no row */
  double min;
  double max;
  int32_t width;     /* 1, or the length of an array */
  int32_t on_remove; /* what becomes of a row whose target is removed */
  int32_t shares;
  int32_t derive;
  const struct clash_field_spec* source; /* the value that is summed or looked up */
  const struct clash_field_spec* via;    /* the reference that is followed */
} clash_field_spec;

/* The host keeps these two current: read their members anew after adding a row. */
typedef struct clash_rows {
  uint32_t size;
  int32_t count;
  const int32_t* ids;   /* for people; never reused */
  const uint64_t* keys; /* for chance */
} clash_rows;

typedef struct clash_column {
  uint32_t size;
  void* data; /* row after row; row -1 holds the default, to be read only */
  const clash_rows* rows;
  const int32_t* items;
  uint8_t* marks; /* see CLASH_TRACKED */
} clash_column;

typedef struct clash_span {
  int32_t first;
  int32_t count;
} clash_span;

enum {
  CLASH_PARAM_NUMBER = 1,
  CLASH_PARAM_WHOLE = 2,
  CLASH_PARAM_FLAG = 3,
  CLASH_PARAM_TEXT = 4,
  CLASH_PARAM_PATH = 5,
  CLASH_PARAM_DATA = 6, /* a list or a map, written in place or in the YAML file that it names */
  CLASH_PARAM_ANY = 7   /* any YAML, as written */
};
enum { CLASH_PER_CIV = 1, CLASH_REQUIRED = 2 };

typedef struct clash_param_spec {
  uint32_t size;
  int32_t type;
  const char* name;
  const char* doc;
  const char* group;
  const char* was;
  const char* choices; /* for text, as "a, b" */
  /* The default of a number or flag; NaN for none. */
  double initial;
  /* The default of the rest, NULL for none: text, a file in the model's own folder, or YAML. */
  const char* initial_text;
  double min;
  double max;
  int32_t flags;
} clash_param_spec;

enum { CLASH_NOTHING = 0, CLASH_SCALAR = 1, CLASH_SEQUENCE = 2, CLASH_MAP = 3 };

/* A piece of YAML. The items of a per-civ number are the civs that differ, keyed by name. */
typedef struct clash_value {
  uint32_t size;
  int32_t kind;
  const char* key;   /* in the map that holds it, else "" */
  const char* text;  /* of a scalar, else "" */
  const char* where; /* FILE:LINE */
  double number;     /* NaN if it is not one */
  int32_t flag;      /* 0, 1, or -1 if it is not one */
  int32_t count;
  const struct clash_value* const* items;
} clash_value;

typedef struct clash_file {
  uint32_t size;
  const char* name;
  const char* bytes;
  uint64_t length;
} clash_file;

/* A choice that belongs to a civ's player. Its column is of numbers, with CLASH_UNSET where the model is to decide. */
typedef struct clash_lever_spec {
  uint32_t size;
  const char* name;
  const char* doc;
  double min;
  double max;
} clash_lever_spec;
#define CLASH_UNSET (-1.7976931348623157e308)

enum { CLASH_PLAYS = 1, CLASH_LOOKS_AHEAD = 2 };
/* The game itself, where a future is asked for. */
enum { CLASH_REAL = 0 };

typedef struct clash_turn {
  uint32_t size;
  int32_t number;
  int32_t width;
  int32_t height;
  int32_t wrap;
  int32_t grid; /* there only if `size` says so; else it is CLASH_SQUARES */
} clash_turn;

/* One model in one slot of one game. */
typedef struct clash_slot clash_slot;

typedef int32_t (*clash_loop_body)(void* closure, int32_t first, int32_t end);

typedef struct clash_host {
  uint32_t size;
  uint32_t abi;

  /* At any time, on any thread. */
  void (*fail)(clash_slot*, const char* why); /* the first note stands */
  double (*exp)(double);                      /* these give the same bits on every CPU */
  double (*log)(double);
  double (*pow)(double, double);
  double (*sin)(double);
  double (*cos)(double);
  double (*atan2)(double, double);
  void (*exp_all)(double* values, uint64_t count);
  void (*log_all)(double* values, uint64_t count);

  /* In construct() only. Binding a field declares it and its table. */
  const clash_value* (*param)(clash_slot*, const clash_param_spec*);
  const clash_column* (*bind)(clash_slot*, const clash_field_spec*, int32_t access);
  const clash_rows* (*bind_rows)(clash_slot*, const clash_table_spec*, int32_t access);
  int32_t (*word)(clash_slot*, const clash_column*, const char* text);
  uint64_t (*purpose)(clash_slot*, const char* name);
  int32_t (*shape_world)(clash_slot*, int32_t width, int32_t height, int32_t wrap);
  /* The file that a scalar names, from the folder of the file it was written in. Saves keep it.
   * As text it is turned to UTF-8 with plain line ends. */
  const clash_file* (*read_file)(clash_slot*, const clash_value* path, int32_t as_text);
  const clash_value* (*read_yaml)(clash_slot*, const clash_value* path);

  /* In create(), init() and step(), on any thread. */
  void (*random)(clash_slot*, uint64_t purpose, uint64_t key, uint32_t block, uint64_t out[2]);
  int32_t (*find)(const clash_rows*, const int32_t* key);
  /* Of a text, word or enum field. It lives until the column changes or grows. */
  const char* (*text)(const clash_column*, int32_t row);
  int32_t (*first_new)(clash_slot*, const clash_rows*);

  /* In create(), init() and step(), outside parallel loops. */
  int32_t (*set_text)(clash_slot*, const clash_column*, int32_t row, const char* text);
  int32_t (*add_rows)(clash_slot*, const clash_rows*, int32_t count, uint64_t source_key);
  int32_t (*find_or_add)(clash_slot*, const clash_rows*, const int32_t* key);
  int32_t (*remove_row)(clash_slot*, const clash_rows*, int32_t row);
  uint64_t (*version)(const clash_column*);
  int32_t (*refresh)(clash_slot*);
  int32_t (*parallel)(clash_slot*, int32_t count, int32_t grain, clash_loop_body, void* closure);

  /* In create() only: any table and field by name, with values as a designer writes them. */
  int32_t (*author_add)(clash_slot*, const char* where, const char* table);
  int32_t (*author_find)(clash_slot*, const char* where, const char* table, const char* row);
  int32_t (*author_set)(clash_slot*, const char* where, const char* table, int32_t row, const char* field,
                        const char* value);

  /* The rest is there only if `size` says so. In construct(): */
  const clash_column* (*lever)(clash_slot*, const clash_lever_spec*);
  int32_t (*take_role)(clash_slot*, int32_t roles);
  /* What a field of `order` means in a kind that the model obeys; with `field` "", what the order does. */
  int32_t (*describe_order)(clash_slot*, const char* kind, const char* field, const char* doc);

  /* In step(), outside parallel loops. Only a player has the real levers, and sets only its own civ's.
   * In a future, any may be set. */
  int32_t (*own_civ)(clash_slot*);
  const clash_lever_spec* (*lever_at)(clash_slot*, int32_t place); /* NULL past the last; it lives until the next */
  int32_t (*get_lever)(clash_slot*, int32_t future, int32_t civ, const char* name, double* value);
  int32_t (*set_lever)(clash_slot*, int32_t future, int32_t civ, const char* name, double value);
  /* A copy of the world as the turn began, with other luck. It lasts until the next, or the end of the step.
   * Inside a future there is none, and this gives CLASH_REAL. */
  int32_t (*look_ahead)(clash_slot*, uint32_t luck);
  int32_t (*play_ahead)(clash_slot*, int32_t future, int32_t turns);
  int32_t (*evaluate)(clash_slot*, int32_t future, const char* lua, double* value);
  int32_t (*scores)(clash_slot*, int32_t future, const double** by_civ); /* gives their number */

  /* In construct(): the grids that the model can play on, as CLASH_SQUARES | CLASH_HEXES. It gives this game's.
   * A model that does not call it plays on squares only. */
  int32_t (*plays_on)(clash_slot*, int32_t grids);
} clash_host;

typedef int32_t (*clash_call)(void* model, clash_slot*, const clash_turn*);

typedef struct clash_model {
  uint32_t size;
  uint32_t abi;
  const char* id;   /* FAMILY.NAME, as the library is named */
  const char* slot; /* the slot that it is written for */
  const char* summary;
  int32_t (*construct)(const clash_host*, clash_slot*, void** model);
  void (*destroy)(void* model);
  /* Each of these may be NULL. */
  clash_call create; /* once, to lay out the world at turn 0 */
  clash_call init;   /* on rows that are new to the model */
  clash_call step;   /* every turn */
} clash_model;

#define CLASH_EXPORT __attribute__((visibility("default")))

/* The one symbol that a library exports. */
CLASH_EXPORT const clash_model* clash_entry(void);

#ifdef __cplusplus
}
#endif
#endif
