/* A generator's draws, which draws.c makes as the script says. */
#ifndef CROSSCHECK_DRAWS_H
#define CROSSCHECK_DRAWS_H
#ifdef __cplusplus
extern "C" {
#endif
/* False if there is no script. The generator is then to draw as its author wrote it. */
int crosscheck_is_steered(void);
/* Both ends are included. */
long long crosscheck_draw(long long low, long long high, long long unit);
/* `high` is left out. */
double crosscheck_draw_real(double low, double high);
#ifdef __cplusplus
}
#endif
#endif
