package grow

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"espalier/internal/output/publish"
	"espalier/internal/store"
	"espalier/internal/weigh/filled"
)

// Split adds a split to the folder's table and weighs again: both, or neither.
func Split(ctx context.Context, st *store.Store, split filled.Split, jobs int) error {
	if err := split.Check(); err != nil {
		return err
	}
	return changeSplits(ctx, st, jobs, &split, func(splits []filled.Split) ([]filled.Split, error) {
		if slices.Contains(splits, split) {
			return splits, nil
		}
		return append(splits, split), nil
	})
}

// Rejoin takes back the splits that made a thing.
func Rejoin(ctx context.Context, st *store.Store, into string, jobs int) error {
	return changeSplits(ctx, st, jobs, nil, func(splits []filled.Split) ([]filled.Split, error) {
		kept := slices.DeleteFunc(slices.Clone(splits), func(s filled.Split) bool { return s.Into == into })
		if len(kept) == len(splits) {
			return nil, fmt.Errorf("no split made “%s”; %s lists them", into, filepath.Join(st.Folder(), publish.Splits))
		}
		return kept, nil
	})
}

func changeSplits(
	ctx context.Context, st *store.Store, jobs int, added *filled.Split, change func([]filled.Split) ([]filled.Split, error),
) error {
	path := filepath.Join(st.Folder(), publish.Splits)
	before, err := filled.ReadSplits(path)
	if err != nil {
		return err
	}
	after, err := change(before)
	if err != nil {
		return err
	}
	if err := filled.WriteSplits(path, after); err != nil {
		return err
	}
	summary, err := Reweigh(ctx, st, jobs)
	if err != nil {
		return errors.Join(err, filled.WriteSplits(path, before))
	}
	if added == nil || !slices.Contains(summary.Run.Notes, added.Idle()) {
		return nil
	}
	if err = filled.WriteSplits(path, before); err == nil {
		_, err = Reweigh(ctx, st, jobs)
	}
	const message = "no mention of “%s” is so, and nothing was split; 'espalier explain' shows its documents and sentences"
	return errors.Join(fmt.Errorf(message, added.Name), err)
}
