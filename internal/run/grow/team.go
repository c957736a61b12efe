package grow

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"

	"espalier/internal/curate"
	"espalier/internal/output/publish"
)

// teamFile is the team's table of decisions, and those of its rows that the folder has not seen.
type teamFile struct{ all, unseen []curate.Entry }

// readTeamFile comes before the run's work, so that a fault in the file costs no time. There may be no file yet.
func (r *run) readTeamFile() (team teamFile, err error) {
	if _, err := os.Stat(r.Decisions); r.Decisions == "" {
		return team, nil
	} else if errors.Is(err, fs.ErrNotExist) {
		r.summary.Warnings = append(r.summary.Warnings, r.Decisions+" does not exist yet; 'espalier decide --export' writes it")
		return team, nil
	}
	if team.all, err = curate.Read(r.Decisions); err == nil {
		team.unseen, err = curate.Unseen(r.store, r.Decisions, team.all)
	}
	return team, err
}

// takeTeamFile records what colleagues have decided since the folder last read or wrote the file.
func (r *run) takeTeamFile(ctx context.Context, team teamFile) error {
	if len(team.unseen) == 0 {
		return nil
	}
	grown, err := curate.Open(ctx, r.store)
	if err != nil {
		return err
	}
	outcome, err := grown.ImportFile(ctx, r.Decisions, team.all, team.unseen)
	if err != nil {
		return err
	}
	r.summary.Taken = strings.Split("From "+r.Decisions+": "+outcome.Message, "\n")
	kept := r.summary.Kept
	r.summary.Outcome, err = publish.FromStore(ctx, r.store)
	r.summary.Kept = append(kept, r.summary.Kept...)
	return err
}
