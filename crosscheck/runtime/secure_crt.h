/* Put before every C and C++ program, for those written with Visual Studio. */
#ifdef __cplusplus
extern "C" {
#endif
int scanf_s(const char* format, ...);
int printf_s(const char* format, ...);
#ifdef __cplusplus
}
#endif
