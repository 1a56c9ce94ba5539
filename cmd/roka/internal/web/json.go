package web

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"

	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
)

// maxRequest is room for the largest ruleset with its escapes, and the longest game.
const maxRequest = 3 * max(lang.MaxFileSize, zrf.MaxFileSize)

// httpError is an error with its HTTP status. Any other error is a bad request.
type httpError struct {
	error
	status int
}

func httpErrorf(status int, format string, args ...any) error {
	return httpError{fmt.Errorf(format, args...), status}
}

func writeError(w http.ResponseWriter, err error) {
	status := http.StatusBadRequest
	if known, ok := errors.AsType[httpError](err); ok {
		status = known.status
	}
	writeJSON(w, status, map[string]string{"error": err.Error()})
}

func writeJSON[T any](w http.ResponseWriter, status int, value T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // It fails only if the page has stopped listening.
}

// jsonHandler makes a handler that sends what a function returns, as JSON.
func jsonHandler[T any](reply func(*http.Request) (T, error)) http.Handler {
	return http.MaxBytesHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if value, err := reply(r); err != nil {
			writeError(w, err)
		} else {
			writeJSON(w, http.StatusOK, value)
		}
	}), maxRequest)
}

// readJSON reads the JSON body of a request. No form can send that type, and no
// script of another site may without asking first.
func readJSON[T any](r *http.Request) (value T, err error) {
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return value, httpErrorf(http.StatusUnsupportedMediaType, "the request must be application/json")
	}
	body, err := io.ReadAll(r.Body)
	if errors.As(err, new(*http.MaxBytesError)) {
		return value, httpErrorf(http.StatusRequestEntityTooLarge, "the request is too large: the limit is %d bytes", maxRequest)
	}
	if err == nil {
		err = json.Unmarshal(body, &value)
	}
	if err != nil {
		return value, fmt.Errorf("the request cannot be read: %w", err)
	}
	return value, nil
}

// digest returns a short text that is the same only for equal values.
func digest[T any](value T) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(value) // Texts and numbers always encode.
	return hex.EncodeToString(hash.Sum(nil))
}
