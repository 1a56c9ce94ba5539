// Package formula grounds a condition: it restates it as a propositional formula over
// what each cell holds. The formula is an over-approximation. What it rules out cannot
// meet the condition, and what it allows must still be tested. So a node that has no
// case here, or that would be too much work, is simply true.
//
// A formula is a DAG in negation normal form. Negation is pushed to the leaves as the
// tree is grounded, by the parameter "want". The one connective is "at least n of
// these", which covers and, or and counting. The leaves test a cell, a number of pieces
// or the turn, and the bounds on material from package motion are added to the whole.
//
// Unlike the condition, a formula can be evaluated in two more ways. In three-valued
// logic, on a partial assignment, it drives [Formula.Placements], a backtracking search
// with propagation in the manner of DPLL. With costs in place of truth values, it is a
// [Heuristic], as the relaxations h-max and h-add are in planning.
package formula
