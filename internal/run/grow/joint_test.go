package grow_test

import (
	"context"
	"testing"

	"espalier/internal/run/grow/growtest"
	"espalier/internal/store"
)

func nothing(context.Context, *store.Store) error { return nil }

func TestOneClaimGivesWayToTwo(t *testing.T) { growtest.ExpectJointChoice(t, nothing) }

func TestARuleInTheFolderLiftsARelation(t *testing.T) { growtest.ExpectSoftClause(t, nothing) }
