/* The database of a server that has been very busy for years. */
#pragma once

/* Adds 100,000 players and a million results to a stopped server's database. Half of the results
 * are on one best-time board, easy classic Sudoku, where every player has a row. */
void veterans_add(const char *database_path);
