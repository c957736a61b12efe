package review

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
	"golang.org/x/net/websocket"

	"espalier/internal/base/sharedtest"
)

// firefox is driven over WebDriver BiDi.
type firefox struct {
	socket *websocket.Conn
	sent   int
	tab    string
}

type object = map[string]any

func startFirefox(t testing.TB) driver {
	t.Helper()
	const origin = "http://127.0.0.1"
	home := t.TempDir()
	command := exec.CommandContext(context.Background(), sharedtest.Program(t, "firefox-esr"), "--headless", "--no-remote",
		"--profile", home, "--remote-debugging-port", "0", "--remote-allow-origins", origin)
	command.Env = append(os.Environ(), "HOME="+home)
	log, err := command.StderrPipe()
	must(t, cmp.Or(err, command.Start()))
	f := &firefox{}
	t.Cleanup(func() {
		if f.socket == nil || f.call("browser.close", object{}, nil) != nil {
			_ = command.Process.Kill()
		}
		_ = command.Wait() // How it ends is no matter of the page's.
	})
	address, found := "", false
	for lines := bufio.NewScanner(log); !found && lines.Scan(); {
		_, address, found = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	go io.Copy(io.Discard, log) //nolint:errcheck // It ends with the browser.
	f.socket, err = websocket.Dial(address+"/session", "", origin)
	must(t, err)
	must(t, f.call("session.new", object{"capabilities": object{}}, nil))
	var created struct{ Context string }
	must(t, f.call("browsingContext.create", object{"type": "tab"}, &created))
	f.tab = created.Context
	must(t, f.resize(windowWidth, windowHeight))
	return f
}

// call sends a command and reads its answer, which is the next message, as no event is asked for.
func (f *firefox) call(method string, parameters object, result any) error {
	f.sent++
	answer := struct {
		Error, Message string
		Result         any
	}{Result: result}
	err := cmp.Or(f.socket.SetDeadline(time.Now().Add(2*time.Minute)),
		websocket.JSON.Send(f.socket, object{"id": f.sent, "method": method, "params": parameters}), websocket.JSON.Receive(f.socket, &answer))
	if answer.Error != "" {
		return fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
	}
	return err
}

func (f *firefox) navigate(address string) error {
	return f.call("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"}, nil)
}

func (f *firefox) reload() error {
	return f.call("browsingContext.reload", object{"context": f.tab, "wait": "complete"}, nil)
}

func (f *firefox) resize(width, height int) error {
	return f.call("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": width, "height": height}}, nil)
}

func (f *firefox) perform(device string, actions ...object) error {
	source := object{"type": device, "id": device, "actions": actions}
	return f.call("input.performActions", object{"context": f.tab, "actions": []object{source}}, nil)
}

// webDriverKeys has the characters by which WebDriver names keys.
var webDriverKeys = map[string]string{kb.Backspace: "\ue003", kb.Enter: "\ue006", kb.Escape: "\ue00c", kb.ArrowDown: "\ue015"}

func (f *firefox) press(key rune) error {
	value := cmp.Or(webDriverKeys[string(key)], string(key))
	return f.perform("key", object{"type": "keyDown", "value": value}, object{"type": "keyUp", "value": value})
}

func (f *firefox) drag(from, to point) error {
	move := func(at point) object { return object{"type": "pointerMove", "x": at.X, "y": at.Y} }
	return f.perform("pointer", move(from), object{"type": "pointerDown", "button": 0}, move(to), object{"type": "pointerUp", "button": 0})
}

func (f *firefox) evaluate(script string) ([]byte, error) {
	var outcome struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	target := object{"context": f.tab}
	err := f.call("script.evaluate", object{
		"expression": "(async () => JSON.stringify(await (" + script + ")))()", "target": target, "awaitPromise": true,
	}, &outcome)
	if err == nil && outcome.ExceptionDetails != nil {
		return nil, errors.New(outcome.ExceptionDetails.Text)
	}
	return []byte(outcome.Result.Value), err
}
