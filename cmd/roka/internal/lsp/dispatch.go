package lsp

import (
	"slices"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// handler takes a message's parameters, and gives the result to send back.
type handler func(params jsonrpc2.RawMessage) (jsonrpc2.RawMessage, error)

func (s *server) dispatch(message jsonrpc2.Message) {
	switch m := message.(type) {
	case *jsonrpc2.Call:
		result, err := s.requestHandler(m.Method()).run(m.Params())
		s.outbox = append(s.outbox, jsonrpc2.NewResponse(m.ID(), result, err))
	case *jsonrpc2.Notification:
		if _, err := s.notificationHandler(m.Method()).run(m.Params()); err != nil {
			notify(s, protocol.MethodWindowLogMessage, &protocol.LogMessageParams{
				Type: protocol.MessageTypeError, Message: m.Method() + ": " + err.Error(),
			})
		}
	}
}

// run turns a panic into an error, since a fault in one answer should not cost
// the author the editor's help with everything else.
func (h handler) run(params jsonrpc2.RawMessage) (result jsonrpc2.RawMessage, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			result, err = nil, jsonrpc2.Errorf(jsonrpc2.InternalError, "a fault in roka: %v", cause)
		}
	}()
	return h(params)
}

func (s *server) requestHandler(method string) handler {
	switch {
	case s.phase == starting && method == protocol.MethodInitialize:
		return requestHandlerOf(s.initialize)
	case s.phase == starting:
		return replyWith(jsonrpc2.NewError(jsonrpc2.Code(protocol.ErrorCodesServerNotInitialized), "initialize must come first"))
	case s.phase == stopping || method == protocol.MethodInitialize:
		return replyWith(jsonrpc2.Errorf(jsonrpc2.InvalidRequest, "it is too late for %s", method))
	}
	switch method {
	case protocol.MethodShutdown:
		s.phase = stopping
		return replyWith(nil)
	case protocol.MethodTextDocumentCompletion:
		return requestHandlerOf(s.complete)
	case protocol.MethodTextDocumentHover:
		return requestHandlerOf(s.hover)
	case protocol.MethodTextDocumentDefinition:
		return requestHandlerOf(s.definition)
	case protocol.MethodTextDocumentDocumentSymbol:
		return requestHandlerOf(s.symbols)
	case protocol.MethodTextDocumentFormatting:
		return requestHandlerOf(s.format)
	}
	return replyWith(jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "roka does not answer %s", method))
}

func (s *server) notificationHandler(method string) handler {
	if s.phase != running {
		return replyWith(nil)
	}
	switch method {
	case protocol.MethodTextDocumentDidOpen:
		return notificationHandlerOf(s.didOpen)
	case protocol.MethodTextDocumentDidChange:
		return notificationHandlerOf(s.didChange)
	case protocol.MethodTextDocumentDidClose:
		return notificationHandlerOf(s.didClose)
	case protocol.MethodTextDocumentDidSave, protocol.MethodWorkspaceDidChangeWatchedFiles:
		return notificationHandlerOf(s.didChangeOnDisk)
	}
	return replyWith(nil)
}

func (s *server) initialize(params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.phase = running
	if text := params.Capabilities.TextDocument; text != nil && text.Hover != nil {
		s.markdown = slices.Contains(text.Hover.ContentFormat, protocol.MarkupKindMarkdown)
	}
	yes := protocol.Boolean(true)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "roka", Version: protocol.NewOptional(s.Version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: yes,
			},
			CompletionProvider:         &protocol.CompletionOptions{TriggerCharacters: []string{`"`}},
			HoverProvider:              yes,
			DefinitionProvider:         yes,
			DocumentSymbolProvider:     yes,
			DocumentFormattingProvider: yes,
		},
	}, nil
}

// replyWith returns a handler that has no result, whatever the parameters.
func replyWith(err error) handler {
	return func(jsonrpc2.RawMessage) (jsonrpc2.RawMessage, error) { return nil, err }
}

func requestHandlerOf[Params, Result any](answer func(*Params) (Result, error)) handler {
	return func(raw jsonrpc2.RawMessage) (jsonrpc2.RawMessage, error) {
		params := new(Params)
		if err := protocol.Unmarshal(raw, params); err != nil {
			return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
		}
		result, err := answer(params)
		if err != nil {
			return nil, err
		}
		return protocol.Marshal(result)
	}
}

// notificationHandlerOf gives an empty result, which is never sent.
func notificationHandlerOf[Params any](handle func(*Params)) handler {
	return requestHandlerOf(func(params *Params) (struct{}, error) {
		handle(params)
		return struct{}{}, nil
	})
}

func notify[Params any](s *server, method string, params *Params) {
	if raw, err := protocol.Marshal(params); err == nil {
		s.outbox = append(s.outbox, jsonrpc2.NewNotification(method, raw))
	}
}
