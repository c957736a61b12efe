package pdf

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

const (
	// maxMemory bounds one instance of PDFium, with its copy of the file.
	maxMemory = 512 << 20
	wasmPage  = 64 << 10
)

// engine is PDFium as WebAssembly, with no access to files.
type engine struct {
	pool pdfium.Pool
	// starting is held while an instance starts, so that started is that instance's module.
	starting sync.Mutex
	started  api.Module
}

// sharedEngine takes seconds to compile, so the result is cached.
var sharedEngine = sync.OnceValues(func() (*engine, error) {
	e := &engine{}
	config := wazero.NewRuntimeConfig().WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(maxMemory / wasmPage).WithDebugInfoEnabled(false)
	ctx := experimental.WithFunctionListenerFactory(context.Background(), e)
	start := func(config wazero.RuntimeConfig) (err error) {
		e.pool, err = webassembly.Init(webassembly.Config{
			Context: experimental.WithCompilationWorkers(ctx, runtime.GOMAXPROCS(0)), MaxIdle: -1, MaxTotal: -1,
			FSConfig: wazero.NewFSConfig(), RuntimeConfig: config, Stdout: io.Discard, Stderr: io.Discard,
		})
		return err
	}
	if folder, err := os.UserCacheDir(); err == nil {
		cache, err := wazero.NewCompilationCacheWithDir(filepath.Join(folder, "espalier"))
		if err == nil && start(config.WithCompilationCache(cache)) == nil {
			return e, nil
		}
	}
	return e, start(config)
})

// NewFunctionListener implements experimental.FunctionListenerFactory.
func (e *engine) NewFunctionListener(function api.FunctionDefinition) experimental.FunctionListener {
	type listener = experimental.FunctionListenerFunc
	switch names := function.ExportNames(); {
	case slices.Contains(names, "FPDF_InitLibrary"):
		return listener(func(_ context.Context, module api.Module, _ api.FunctionDefinition, _ []uint64, _ experimental.StackIterator) {
			e.started = module
		})
	case slices.Contains(names, "malloc"):
		return listener(func(ctx context.Context, _ api.Module, _ api.FunctionDefinition, sizes []uint64, _ experimental.StackIterator) {
			if metered, ok := ctx.(*meter); ok {
				metered.spend(int64(uint32(sizes[0])))
			}
		})
	}
	return nil
}

// meter bounds work by counting what PDFium allocates, which unlike time is the same on every machine.
// PDFium allocates for each stream that it unpacks and for each thing that it draws.
type meter struct {
	context.Context
	left int64
}

// allocationCost is how many bytes can be unpacked in the time that PDFium spends for each allocation.
const allocationCost = 256

var errWork = errors.New("too much work")

// spend stops PDFium by a panic, which wazero returns as the call's error.
func (m *meter) spend(bytes int64) {
	if m.left -= allocationCost + bytes; m.left < 0 {
		panic(errWork)
	}
	if err := m.Err(); err != nil {
		panic(err)
	}
}

// instance is a PDFium for one thread. It calls the module's exports itself: go-pdfium's wrappers allocate
// in the module for each result, which is too slow to ask for every character. After an error, all calls give 0.
type instance struct {
	pooled pdfium.Pdfium
	module api.Module
	meter  meter
	named  map[string]api.Function
	stack  [8]uint64
	// results is the address of room for what a call gives back.
	results uint64
	err     error
}

func newInstance(ctx context.Context, work int64) (*instance, error) {
	e, err := sharedEngine()
	if err != nil {
		return nil, err
	}
	e.starting.Lock()
	defer e.starting.Unlock()
	pooled, err := e.pool.GetInstanceWithContext(ctx)
	if err != nil {
		return nil, err
	}
	in := &instance{pooled: pooled, module: e.started, meter: meter{ctx, work}, named: map[string]api.Function{}}
	e.started = nil
	in.results = in.call("malloc", 64)
	return in, nil
}

func (in *instance) function(name string) api.Function {
	if in.named[name] == nil {
		in.named[name] = in.module.ExportedFunction(name)
	}
	return in.named[name]
}

// call calls a function that gives an integer or an address.
func (in *instance) call(name string, arguments ...uint64) uint64 {
	return uint64(uint32(in.invoke(in.function(name), arguments...)))
}

func (in *instance) invoke(function api.Function, arguments ...uint64) uint64 {
	if in.err != nil {
		return 0
	}
	copy(in.stack[:], arguments)
	if in.err = function.CallWithStack(&in.meter, in.stack[:]); in.err != nil {
		return 0
	}
	return in.stack[0]
}

// float gives one of the 32-bit numbers at results.
func (in *instance) float(index uint64) float64 {
	value, _ := in.module.Memory().ReadFloat32Le(uint32(in.results + 4*index))
	return float64(value)
}

func (in *instance) double(index uint64) float64 {
	value, _ := in.module.Memory().ReadFloat64Le(uint32(in.results + 8*index))
	return value
}

func (in *instance) close() {
	_ = in.pooled.Close() // Nothing was written, and the instance goes either way.
}
