/* Requests and replies, as crosscheck/run/host.hpp has them. */
#pragma once

#include <stdio.h>
#include <sys/resource.h>

#include "direct_call.h"

enum { requests = 3, replies = 4 };

/* What the server and the process that runs its tests both see. */
struct Exchange {
  char request[64];
  long length;
  long microseconds_before;
  int is_handed_back;
};

static long microseconds_in(const struct rusage* used) {
  return (used->ru_utime.tv_sec + used->ru_stime.tv_sec) * 1000000L + used->ru_utime.tv_usec +
         used->ru_stime.tv_usec;
}

static void report(struct Exchange* exchange, int status, const struct rusage* used) {
  char line[80];
  const int length =
      snprintf(line, sizeof line, "%d %ld %ld\n", status,
               microseconds_in(used) - exchange->microseconds_before, used->ru_maxrss);
  direct_call(SYS_write, replies, (long)line, length);
}

static int take_request(struct Exchange* exchange) {
  exchange->length =
      direct_call(SYS_read, requests, (long)exchange->request, sizeof exchange->request);
  if (exchange->length > 0) exchange->request[exchange->length - 1] = '\0';
  return exchange->length > 0;
}
