package learn_test

import (
	"context"
	"testing"

	"espalier/internal/ontology/ontologytest"
	"espalier/internal/run/grow/growtest"
	"espalier/internal/run/learn"
	"espalier/internal/store"
)

func TestAfterLearningOneClaimGivesWayToTwo(t *testing.T) {
	examples := ontologytest.Save(t, "pairs.csv", "subject,predicate,object\nBelmira,governs,Velda\n")
	growtest.ExpectJointChoice(t, func(ctx context.Context, st *store.Store) error {
		_, err := learn.Folder(ctx, st, examples, 1)
		return err
	})
}

func TestLearningKeepsTheFoldersRulesOverRelations(t *testing.T) {
	examples := ontologytest.Save(t, "pairs.csv", "subject,predicate,object\nowl,eats,vole\n")
	growtest.ExpectSoftClause(t, func(ctx context.Context, st *store.Store) error {
		_, err := learn.Folder(ctx, st, examples, 1)
		return err
	})
}
