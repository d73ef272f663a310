/* The search with two digits in a vector. Only the functions marked TARGET use the newer
 * instructions, so the program still runs on a processor without them. */
#include "common/sudoku/search/search.h"

#ifdef SEARCH_HAS_AVX2
#include <immintrin.h>

#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define INLINE static inline __attribute__((always_inline)) TARGET

enum { DIGITS_PER_VECTOR = 2 };
typedef uint32_t vector __attribute__((vector_size(32), may_alias));

INLINE vector next_band(vector cells)
{
    return (vector)_mm256_shuffle_epi32((__m256i)cells, _MM_SHUFFLE(3, 0, 2, 1));
}

INLINE vector other_digit(vector cells)
{
    return (vector)_mm256_permute2x128_si256((__m256i)cells, (__m256i)cells, 1);
}

INLINE vector in_every_band(uint32_t cells)
{
    return (vector){cells, cells, cells, 0, cells, cells, cells, 0};
}

INLINE vector in_first_digit(uint32_t cells)
{
    return (vector){cells, cells, cells, 0};
}

INLINE vector in_band(uint32_t band, uint32_t cells)
{
    return (vector)((vector){0, 1, 2, 3, 0, 1, 2, 3} == band) & cells;
}

INLINE bool is_empty(vector cells)
{
    return _mm256_testz_si256((__m256i)cells, (__m256i)cells);
}

#include "common/sudoku/search/explore.h"

bool search_avx2_is_supported(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

int search_avx2(struct search_board *board, int limit, uint8_t solution[SUDOKU_CELLS])
{
    return count_solutions(board, limit, solution);
}
#endif
