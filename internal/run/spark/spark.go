// Package spark submits the per-document stage to Apache Spark as one SQL query. Spark does the scheduling and retries.
package spark

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"espalier/internal/base/digest"
	"espalier/internal/base/textfile"
	"espalier/internal/run/reading"
	"espalier/internal/run/shard"
)

// The names of the files that Spark puts in each task's folder.
const (
	programName = "espalier"
	jobName     = "espalier.job"
)

// shutdownTime is how long an interrupted Spark has to stop its tasks.
const shutdownTime = 20 * time.Second

// Submission is a job for Spark.
type Submission struct {
	Stage  *reading.Stage
	Master string
	// Corpus holds JSON Lines, and Shards is a new or empty folder. Both are paths or URIs that Spark can reach.
	Corpus, Shards string
	Partitions     int
	// Program is espalier, built for the workers.
	Program string
	// Arguments go to spark-sql as they are.
	Arguments []string
	// Log receives what Spark prints.
	Log io.Writer
}

// Submit runs the job and waits for it.
func Submit(ctx context.Context, s Submission) error {
	sparkSQL, err := findSparkSQL()
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "espalier-spark-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	program, jobFile, queryFile := filepath.Join(folder, programName), filepath.Join(folder, jobName), filepath.Join(folder, "read.sql")
	query, err := s.query()
	if err != nil {
		return err
	}
	if err := errors.Join(copyProgram(program, s.Program), saveJob(jobFile, s.Stage),
		os.WriteFile(queryFile, []byte(query), 0o600)); err != nil {
		return err
	}
	command := exec.CommandContext(ctx, sparkSQL, slices.Concat([]string{
		"--master", s.Master, "--name", "espalier read", "--files", textfile.URL(program) + "," + textfile.URL(jobFile),
		"--conf", "spark.sql.catalogImplementation=in-memory",
		"--conf", "spark.sql.variable.substitute=false",
		"--conf", "spark.sql.warehouse.dir=" + textfile.URL(filepath.Join(folder, "warehouse")),
	}, s.Arguments, []string{"-f", queryFile})...)
	command.Stdout, command.Stderr = s.Log, s.Log
	command.Cancel, command.WaitDelay = func() error { return command.Process.Signal(os.Interrupt) }, shutdownTime
	if err := command.Run(); ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		return fmt.Errorf("the Spark job failed (%w); its messages are above", err)
	}
	return nil
}

// query makes a table, as that refuses a folder that holds anything. INSERT OVERWRITE DIRECTORY would empty it.
// The rows of one range are dealt out one to a partition, so that every shard says which part it is.
func (s Submission) query() (string, error) {
	corpus, corpusErr := location(s.Corpus)
	shards, shardsErr := location(s.Shards)
	return fmt.Sprintf(`CREATE TEMPORARY VIEW corpus USING text OPTIONS (path %s, recursiveFileLookup 'true');
CREATE TABLE shards USING text OPTIONS (compression 'gzip') LOCATION %s AS
SELECT TRANSFORM(value) USING './%s read --jobs 1 --spark-job %s' AS (line STRING)
FROM (SELECT /*+ REPARTITION(%d) */ value FROM (
  SELECT value FROM corpus UNION ALL
  SELECT concat('%s{"number":', id + 1, ',"of":%[5]d,"job":"%[7]s"}}') FROM range(0, %[5]d, 1, 1)));
`, corpus, shards, programName, jobName, s.Partitions, shard.PartOpening, digest.Of(corpus+shards)), errors.Join(corpusErr, shardsErr)
}

// location gives a path or URI as an SQL string. Spark would look for a relative path in its own warehouse.
func location(path string) (literal string, err error) {
	if !strings.Contains(path, ":/") {
		path, err = filepath.Abs(path)
	}
	// The command-line client cuts statements at a semicolon.
	return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\u0027`, ";", `\u003B`, "\n", `\n`).Replace(filepath.ToSlash(path)) + "'", err
}

func findSparkSQL() (string, error) {
	if home := os.Getenv("SPARK_HOME"); home != "" {
		if path, err := exec.LookPath(filepath.Join(home, "bin", "spark-sql")); err == nil {
			return path, nil
		}
	}
	path, err := exec.LookPath("spark-sql")
	if err != nil {
		return "", errors.New("cannot find spark-sql; put Spark's bin folder on PATH, or set SPARK_HOME")
	}
	return path, nil
}

func copyProgram(to, from string) error {
	program, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, program, 0o700)
}
