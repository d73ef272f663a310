#include "server/tool/answers.h"

#include "server/tool/output.h"

void answers_solve(const uint8_t givens[SUDOKU_CELLS], const uint8_t solution[SUDOKU_CELLS])
{
    (void)givens;
    output_grid(solution);
}
