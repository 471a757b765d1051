// Preloaded into the program, this counts the calls that change the disk, and has something go wrong at one of them.
//   MISHAP_COUNTER  a file that holds the count, so that workers share it and the test can read it
//   MISHAP_AT       the call
//   MISHAP          kill or hangup, of the process group; power, which ends every process; full, from then on
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static atomic_int* counter;
static int moment;
static const char* mishap;
static pid_t group;

__attribute__((constructor)) static void begin(void) {
  const int file = open(getenv("MISHAP_COUNTER"), O_RDWR | O_CLOEXEC);
  counter = mmap(NULL, sizeof *counter, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  moment = atoi(getenv("MISHAP_AT"));
  mishap = getenv("MISHAP");
  group = getpid(); // the test makes it the leader of a group
}

// Whether the disk is full.
static int count_call(void) {
  const int call = counter != NULL ? ++*counter : -1;
  if (call < moment) return 0;
  if (strcmp(mishap, "full") == 0) return errno = ENOSPC, 1;
  if (call == moment) kill(-group, strcmp(mishap, "hangup") == 0 ? SIGHUP : SIGKILL);
  if (strcmp(mishap, "power") == 0) raise(SIGKILL);
  return 0;
}

static int refuses_to_write(int descriptor) {
  struct stat file;
  return fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode) && count_call();
}

#define REAL(name) (__extension__(__typeof__(&(name))) dlsym(RTLD_NEXT, #name))

ssize_t write(int to, const void* bytes, size_t size) {
  return refuses_to_write(to) ? -1 : REAL(write)(to, bytes, size);
}
ssize_t pwrite64(int to, const void* bytes, size_t size, off64_t at) {
  return refuses_to_write(to) ? -1 : REAL(pwrite64)(to, bytes, size, at);
}
int fsync(int file) { return refuses_to_write(file) ? -1 : REAL(fsync)(file); }
int mkdir(const char* path, mode_t mode) { return count_call() ? -1 : REAL(mkdir)(path, mode); }
int rename(const char* from, const char* to) { return count_call(), REAL(rename)(from, to); }
int unlink(const char* path) { return count_call(), REAL(unlink)(path); }
