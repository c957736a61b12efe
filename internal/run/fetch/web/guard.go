package web

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"syscall"

	"code.dny.dev/ssrf"
)

// ErrPrivate refuses an address that is not on the public internet.
var ErrPrivate = errors.New("it leads to a private or local address; if you trust the host, name it with --allow-host")

// guard is a transport that reaches only public addresses.
type guard struct {
	addresses *ssrf.Guardian
	direct    http.RoundTripper
	proxied   http.RoundTripper
	proxy     func(*http.Request) (*url.URL, error)
	resolve   func(ctx context.Context, network, host string) ([]netip.Addr, error)
}

func newGuard() *guard {
	g := &guard{
		addresses: ssrf.New(ssrf.WithAnyPort()),
		proxied:   http.DefaultTransport,
		proxy:     http.ProxyFromEnvironment,
		resolve:   net.DefaultResolver.LookupNetIP,
	}
	direct := http.DefaultTransport.(*http.Transport).Clone()
	direct.Proxy, direct.DialContext = nil, (&net.Dialer{Control: g.control}).DialContext
	g.direct = direct
	return g
}

// control sees the very address about to be dialled, so a name cannot change its meaning after the check.
func (g *guard) control(network, address string, _ syscall.RawConn) error {
	if g.addresses.Safe(network, address, nil) != nil {
		return ErrPrivate
	}
	return nil
}

func (g *guard) RoundTrip(request *http.Request) (*http.Response, error) {
	proxy, err := g.proxy(request)
	if err != nil {
		return nil, err
	}
	if proxy == nil {
		return g.direct.RoundTrip(request)
	}
	// The proxy does the dialling, so all that we can check is what the name means here.
	addresses, err := g.resolve(request.Context(), "ip", request.URL.Hostname())
	if err != nil {
		return nil, fmt.Errorf("cannot check that the address is public: %w", err)
	}
	if slices.ContainsFunc(addresses, func(address netip.Addr) bool { return g.addresses.SafeAddr(address.Unmap()) != nil }) {
		return nil, ErrPrivate
	}
	return g.proxied.RoundTrip(request)
}

func (c *Client) transportFor(page *url.URL) http.RoundTripper {
	for _, allowed := range c.options.AllowedHosts {
		if strings.EqualFold(allowed, page.Host) || strings.EqualFold(allowed, page.Hostname()) {
			return c.trusted
		}
	}
	return c.guarded
}
