#include "server/tool/answers.h"

#include <stdio.h>

#include "common/sudoku/rate.h"
#include "server/tool/output.h"

void answers_solve(const uint8_t givens[SUDOKU_CELLS], const uint8_t solution[SUDOKU_CELLS])
{
    (void)givens;
    output_grid(solution);
}

void answers_rate(const uint8_t givens[SUDOKU_CELLS], const uint8_t solution[SUDOKU_CELLS])
{
    (void)solution;
    struct sudoku_rating rating = sudoku_rate(givens);
    printf("%s %d.%d %s\n", sudoku_to_text(givens).text, rating.tenths / 10, rating.tenths % 10,
           rating.technique);
}

static void print_step(void *context, struct sudoku_rating rating, const char *sentence)
{
    int *steps = context;
    printf("%3d. %s (%d.%d): %s\n", ++*steps, rating.technique, rating.tenths / 10,
           rating.tenths % 10, sentence);
}

void answers_explain(const uint8_t givens[SUDOKU_CELLS], const uint8_t solution[SUDOKU_CELLS])
{
    printf("Puzzle:   %s\n", sudoku_to_text(givens).text);
    int steps = 0;
    struct sudoku_rating rating = sudoku_explain(givens, print_step, &steps);
    printf("Solution: %s\n", sudoku_to_text(solution).text);
    printf("Rating:   %d.%d %s\n\n", rating.tenths / 10, rating.tenths % 10, rating.technique);
}
