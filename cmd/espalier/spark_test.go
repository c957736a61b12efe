//go:build unix

package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"

	"espalier/internal/base/sharedtest"
	"espalier/internal/base/textfile"
	"espalier/internal/read/observation"
)

// TestSpark runs a real master and two workers on loopback, and kills one half way. It needs ESPALIER_SPARK=1.
func TestSpark(t *testing.T) {
	if os.Getenv("ESPALIER_SPARK") == "" {
		sharedtest.Missing(t, "ESPALIER_SPARK=1")
	}
	sparkClass := sharedtest.Program(t, "spark-class")
	w := newWorkshop(t)
	t.Setenv("SPARK_LOCAL_IP", "127.0.0.1")
	t.Setenv("SPARK_LOCAL_DIRS", t.TempDir())
	t.Setenv("SPARK_DAEMON_MEMORY", "256m")
	t.Setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")

	const partitions = 24
	const corpus = "it's a corpus; really.jsonl"
	w.saveVariedCorpus(corpus, 2000)
	w.run(growArgs("local", corpus)...)

	address := freeAddress(t)
	_, port, _ := net.SplitHostPort(address)
	startGroup(w, sparkClass, "org.apache.spark.deploy.master.Master", "-h", "127.0.0.1", "-p", port, "--webui-port", "0")
	waitFor(t, "the master", func() bool {
		connection, err := net.Dial("tcp", address)
		return err == nil && connection.Close() == nil
	})
	var workers [2]*exec.Cmd
	for i := range workers {
		workers[i] = startGroup(w, sparkClass, "org.apache.spark.deploy.worker.Worker",
			"-h", "127.0.0.1", "--webui-port", "0", "-c", "1", "-m", "1g", "-d", fmt.Sprint("worker", i), "spark://"+address)
	}

	submit, output := w.command("espalier", "spark", "--master", "spark://"+address, "--ontology", "zoo.ttl",
		"--partitions", fmt.Sprint(partitions),
		corpus, "shards", "--", "--conf", "spark.ui.enabled=false", "--conf", "spark.shuffle.io.maxRetries=0",
		"--conf", "spark.cores.max=2", "--conf", "spark.scheduler.minRegisteredResourcesRatio=1",
		"--conf", "spark.scheduler.maxRegisteredResourcesWaitingTime=5m")
	finished := make(chan error, 1)
	go func() { finished <- submit.Run() }()
	waitFor(t, "half of the shards", func() bool {
		done, _ := filepath.Glob(filepath.Join(w.folder, "shards", "_temporary", "0", "task_*"))
		return len(done) >= partitions/2 || len(finished) > 0
	})
	killGroup(workers[0])
	if err := <-finished; err != nil || !strings.Contains(output.String(), "Lost executor") {
		t.Fatalf("the job must lose a worker and finish: %v\n%s", err, output)
	}

	w.checkShards(2000)
	lost, _ := filepath.Glob(filepath.Join(w.folder, "shards", "part-00023*"))
	if len(lost) != 1 || os.Remove(lost[0]) != nil {
		t.Fatalf("the last shard is %q", lost)
	}
	grow, output := w.command("espalier", "grow", "--ontology", "zoo.ttl", "--observations", "shards")
	if grow.Run() == nil || !strings.Contains(output.String(), "a job of 24 shards: no shard") {
		t.Errorf("a lost shard went unnoticed: %s", output)
	}
}

func TestShardsCarryEveryKindOfObservation(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.saveVariedCorpus("corpus.jsonl", 20)
	w.run(growArgs("local", "corpus.jsonl")...)
	w.expect(step{command: "mkdir shards && espalier read --ontology zoo.ttl corpus.jsonl > shards/part-0"})
	w.checkShards(20)
}

// saveVariedCorpus is saveCorpus with documents, and an ontology, that give every kind of observation.
func (w workshop) saveVariedCorpus(name string, count int) {
	w.save("zoo.ttl", birdOntology+`
:Seed a owl:Class ; rdfs:label "seed" .
:eats a owl:ObjectProperty ; rdfs:label "eats" ; rdfs:domain :Bird ; rdfs:range :Seed .
:Person a owl:Class ; rdfs:label "person" .
:City a owl:Class ; rdfs:label "city" .
:birthPlace a owl:ObjectProperty ; rdfs:label "birth place" ; rdfs:domain :Person ; rdfs:range :City .
:Ada a :Person ; rdfs:label "Ada Lovelace" ; :birthPlace :London .
:London a :City ; rdfs:label "London" .
`)
	w.saveCorpus(name, 0, count)
	w.save(name, strings.Join(w.lines(name), "\n")+`
{"id":"kea","text":"A kea is a bird that nests in burrows on mountains. The kea eats beech seeds. John Gould was born in Lyme Regis."}
{"id":"owl","text":"The great grey owl (GGO) is a bird. `+strings.Repeat("and owls ", 200)+`"}
{"id":"book","text":"`+strings.Repeat("It is so, and it is not so. ", 2500)+`\n\nThe tui is a bird."}
`)
}

// checkShards wants every field of an observation in the folder "shards", and from those the output of the run "local".
func (w workshop) checkShards(facts int) {
	w.Helper()
	paths, _ := filepath.Glob(filepath.Join(w.folder, "shards", "part-*"))
	var shards strings.Builder
	for _, path := range paths {
		text, err := textfile.Read(path)
		if err != nil {
			w.Fatal(err)
		}
		shards.WriteString(text)
	}
	for field := range reflect.TypeFor[observation.Sentence]().Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "page" && !strings.Contains(shards.String(), `"`+name+`":`) {
			w.Errorf("no sentence in the shards has %s", name)
		}
	}
	w.run(growArgs("cluster", "--observations", "shards")...)
	if local := w.output("local"); w.output("cluster") != local || strings.Count(local[0], `"added"`) < facts {
		w.Error("the output from the shards differs from the local run's")
	}
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// startGroup starts a program in a process group of its own, so that its children die with it.
func startGroup(w workshop, program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Dir, command.SysProcAttr = w.folder, &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		w.Fatal(err)
	}
	w.Cleanup(func() { killGroup(command) })
	return command
}

func killGroup(command *exec.Cmd) {
	if command.ProcessState == nil {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Wait()
	}
}

func waitFor(t *testing.T, what string, ready func() bool) {
	for deadline := time.Now().Add(8 * time.Minute); !ready(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
