package web

import (
	"context"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"testing"
)

// These tests only ask the guard for its verdict. They open no connection and look up no name.

var verdicts = map[string]bool{
	"93.184.215.14": true, "2606:2800:21f:cb07::1": true,
	"127.0.0.1": false, "0.0.0.0": false, "10.1.2.3": false, "172.16.0.1": false, "192.168.1.1": false,
	"169.254.1.1": false, "100.64.0.1": false, "224.0.0.1": false, "255.255.255.255": false,
	"::1": false, "::": false, "fe80::1": false, "fd00::1": false,
	"::ffff:127.0.0.1": false, "64:ff9b::a00:1": false, "2002:a00:1::": false,
}

func TestOnlyPublicAddressesMayBeDialled(t *testing.T) {
	for text, public := range verdicts {
		address, network := netip.MustParseAddr(text), "tcp6"
		if address.Is4() {
			network = "tcp4"
		}
		if err := newGuard().control(network, netip.AddrPortFrom(address, 8443).String(), nil); (err == nil) != public {
			t.Errorf("%s: %v", text, err)
		}
	}
}

type deadEnd struct{}

var errLetThrough = errors.New("let through")

func (deadEnd) RoundTrip(*http.Request) (*http.Response, error) { return nil, errLetThrough }

func TestBehindAProxyEveryAddressOfANameMustBePublic(t *testing.T) {
	for text, public := range verdicts {
		g := newGuard()
		g.direct, g.proxied = nil, deadEnd{}
		g.proxy = func(*http.Request) (*url.URL, error) { return &url.URL{}, nil }
		g.resolve = func(context.Context, string, string) ([]netip.Addr, error) {
			return []netip.Addr{netip.MustParseAddr("93.184.215.14"), netip.MustParseAddr(text)}, nil
		}
		_, err := g.RoundTrip(&http.Request{URL: &url.URL{Host: "site.invalid"}}) //nolint:bodyclose // there is never a reply
		if errors.Is(err, errLetThrough) != public || errors.Is(err, ErrPrivate) == public {
			t.Errorf("%s: %v", text, err)
		}
	}
}
