package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"

	"github.com/roka-games/roka/cmd/roka/internal/api"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
)

// maxRequest is room for the largest ruleset with its escapes, and the longest game.
const maxRequest = 3 * max(lang.MaxFileSize, zrf.MaxFileSize)

func writeError(w http.ResponseWriter, status int, message string) {
	body, _ := json.Marshal(map[string]string{"error": message}) // Texts always encode.
	writeJSON(w, status, body)
}

func writeJSON(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body) // It fails only if the page has stopped listening.
}

// jsonHandler makes a handler of a function from a request to its reply.
func jsonHandler(answer func(context.Context, []byte) ([]byte, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		request, ok := readRequest(w, r)
		if !ok {
			return
		}
		if reply, err := answer(r.Context(), request); err != nil {
			writeError(w, api.Status(err), err.Error())
		} else {
			writeJSON(w, http.StatusOK, reply)
		}
	}
}

// readRequest returns a request as a route takes it, or else refuses it. No form
// can post JSON, and no script of another site may without asking first.
func readRequest(w http.ResponseWriter, r *http.Request) (request []byte, ok bool) {
	if name := r.PathValue("name"); name != "" {
		request, _ = json.Marshal(name) // Texts always encode.
		return request, true
	}
	if r.Method != http.MethodPost {
		return []byte("null"), true
	}
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		writeError(w, http.StatusUnsupportedMediaType, "the request must be application/json")
		return nil, false
	}
	request, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequest))
	if errors.As(err, new(*http.MaxBytesError)) {
		writeError(w, http.StatusRequestEntityTooLarge, fmt.Sprintf("the request is too large: the limit is %d bytes", maxRequest))
	} else if err != nil {
		writeError(w, http.StatusBadRequest, "the request cannot be read: "+err.Error())
	}
	return request, err == nil
}
