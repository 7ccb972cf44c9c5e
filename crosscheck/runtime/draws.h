/* A generator's draws, which draws.c makes as the script says. */
#ifndef CROSSCHECK_DRAWS_H
#define CROSSCHECK_DRAWS_H
#ifdef __cplusplus
extern "C" {
#endif
/* False if there is no script. The generator is then to draw as its author wrote it. */
int crosscheck_is_steered(void);

/* `source` is the random object that is drawn from, of so many bytes, or null if no seed repeats
   it. Its state is moved on, and two in one state give the same number. Both ends are included. */
long long crosscheck_draw(void* source, unsigned long bytes, long long low, long long high);
unsigned long long crosscheck_draw_unsigned(void* source, unsigned long bytes,
                                            unsigned long long low, unsigned long long high);

/* It is neither of the ends, nor 0. */
double crosscheck_draw_real(void* source, unsigned long bytes, double low, double high);
/* Between 0 and 1, for a distribution with a long tail. It keeps a millionth away from both. */
double crosscheck_draw_fraction(void* source, unsigned long bytes);

#ifdef __cplusplus
}
#endif
#endif
