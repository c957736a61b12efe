package review

import (
	"crypto/subtle"
	"net/http"
	"net/url"
	"path"
)

// policy lets the page load only its own files, be framed by none, and turn no string into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// maxRequestBytes is far more than the page ever sends.
const maxRequestBytes = 1 << 20

// guard keeps other sites in the same browser out.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		// Go asks the system for a file's type, and Windows may say that a script or a style is plain text.
		if mediaType := map[string]string{".js": "text/javascript", ".css": "text/css"}[path.Ext(r.URL.Path)]; mediaType != "" {
			header.Set("Content-Type", mediaType+"; charset=utf-8")
		}

		// Any other name is a site whose own name was made to point here. The port is free, for a tunnel.
		if host := (&url.URL{Host: r.Host}).Hostname(); host != "127.0.0.1" && host != "localhost" && host != "::1" {
			http.Error(w, "this page answers only at 127.0.0.1 and localhost", http.StatusForbidden)
			return
		}
		if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
			http.Error(w, "this page answers no other site", http.StatusForbidden)
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, maxRequestBytes)
		next.ServeHTTP(w, r)
	})
}

// requireToken keeps the machine's other users out too. The token is no cookie, as all ports of a host share those.
func requireToken(token string, next http.Handler) http.Handler {
	wanted := []byte("Bearer " + token)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), wanted) != 1 {
			http.Error(w, "open the whole address that espalier review printed, with the part after #", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
