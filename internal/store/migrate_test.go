package store

import (
	"database/sql"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

const migratingFolder = "ESPALIER_TEST_MIGRATE"

// TestMigratingProcess is the program that the next test kills.
func TestMigratingProcess(t *testing.T) {
	folder := os.Getenv(migratingFolder)
	if folder == "" {
		t.Skip("only another test runs it")
	}
	s, err := Open(folder)
	must(t, err)
	must(t, s.Close())
}

func TestAKilledMigrationLeavesVersion1(t *testing.T) {
	const copies = 20_000
	folder := copyFixture(t)
	path := filepath.Join(folder, FileName)
	db, err := sql.Open("sqlite", path)
	must(t, err)
	// Rejected facts are rewritten, so with many the transaction spills into the log long before it ends.
	_, err = db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
		INSERT INTO facts SELECT NULL, id || i, kind, subject, predicate, object, subject_iri, predicate_iri, object_iri, 0.3, 'rejected',
		mentions, annotation, ancestors, reason, evidence FROM n, facts WHERE rank = 1`, copies)
	must(t, err)
	must(t, db.Close())

	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=TestMigratingProcess")
	child.Env = append(os.Environ(), migratingFolder+"="+folder)
	must(t, child.Start())
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 1<<20 {
			break
		}
	}
	must(t, child.Process.Kill())
	if child.Wait() == nil {
		t.Fatal("the migration ended before it could be killed")
	}

	db, err = sql.Open("sqlite", path)
	must(t, err)
	var version, rejected int
	must(t, db.QueryRow("SELECT *, (SELECT count(*) FROM facts WHERE status = 'rejected') FROM pragma_user_version").Scan(&version, &rejected))
	if must(t, db.Close()); version != 1 || rejected < copies {
		t.Fatalf("the kill left version %d with %d rejected facts", version, rejected)
	}
	s, err := Open(folder)
	must(t, err)
	defer s.Close()
	facts, decisions := 0, 0
	must(t, s.Scan(t.Context(), func(o Outline) { decisions = len(o.Decisions) }, func(*Head) { facts++ }))
	if facts <= copies || decisions != 1 {
		t.Errorf("then it has %d facts and %d decisions", facts, decisions)
	}
}

func TestAStoreThatCannotBeWrittenIsRead(t *testing.T) {
	old, current := copyFixture(t), openFixture(t)
	must(t, current.Close())
	for _, folder := range []string{old, current.folder} {
		before, _ := os.ReadFile(filepath.Join(folder, FileName))
		s, err := openReadOnly(folder)
		must(t, err)
		if result, _, err := s.Result(t.Context()); err != nil || len(result.Facts) < 3 || s.SetSetting(t.Context(), "x", 1) == nil {
			t.Errorf("got %v, or it could be written", err)
		}
		must(t, s.Close())
		after, _ := os.ReadFile(filepath.Join(folder, FileName))
		if files, _ := os.ReadDir(folder); string(before) != string(after) || len(files) != 1 {
			t.Errorf("the folder has changed: %v", files)
		}
	}
}
