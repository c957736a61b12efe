// Package explain tells a person why a fact was added or not: its sentences, rules, support and constraints.
package explain
