-- Drives gprolog lsp with Neovim's own client, in a copy of the folder project.
-- Neovim converts every position and applies every edit, so it judges those.

local PATIENCE = 30000 -- milliseconds; it only ends a test that has failed
local lsp = vim.lsp

---@param got any
---@param want any
local function expect(got, want)
  if not vim.deep_equal(got, want) then
    error("got " .. vim.inspect(got) .. ", want " .. vim.inspect(want), 2)
  end
end

---@type integer?
local status
local client = lsp.start_client({
  cmd = { vim.env.GPROLOG, "lsp" },
  root_dir = vim.fn.getcwd(),
  flags = { debounce_text_changes = 0 },
  on_exit = function(code) status = code end,
})

---@param name string
local function open(name)
  vim.cmd("hide buffer " .. vim.fn.bufadd(name))
  lsp.buf_attach_client(0, client)
  assert(vim.wait(PATIENCE, function() return lsp.get_client_by_id(client) ~= nil and #lsp.buf_get_clients(0) > 0 end))
end

---@param lines string[]
local function type_lines(lines) vim.api.nvim_buf_set_lines(0, 0, -1, true, lines) end

---@param name string
---@param number integer
---@return string
local function line_of(name, number) return vim.fn.getbufline(vim.fn.bufnr(name), number)[1] end

--- Waits for the diagnostics, each as its code and the text that it marks.
---@param want string[]
local function expect_marks(want)
  local function marks()
    return vim.tbl_map(function(d) return d.code .. " " .. vim.fn.getline(d.lnum + 1):sub(d.col + 1, d.end_col) end, vim.diagnostic.get(0))
  end
  vim.wait(PATIENCE, function() return vim.deep_equal(marks(), want) end)
  expect(marks(), want)
end

--- Asks about the first place where a pattern matches.
---@param method string
---@param pattern string
---@param more table?
---@return any result, table? error
local function ask(method, pattern, more)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern, "c") > 0, pattern)
  local params = vim.tbl_extend("force", lsp.util.make_position_params(), lsp.util.make_range_params(), more or {})
  local reply = lsp.buf_request_sync(0, "textDocument/" .. method, params, PATIENCE)[client]
  return reply.result, reply.error
end

---@param locations table[]
---@return string[]
local function places(locations)
  local all = vim.tbl_map(function(l) return l.uri:match("[^/]*$") .. ":" .. l.range.start.line + 1 end, locations)
  table.sort(all)
  return all
end

---@param edit table
local function apply(edit) lsp.util.apply_workspace_edit(edit, "utf-16") end

---@param pattern string
---@param name string
---@param reason string
local function expect_refusal(pattern, name, reason)
  local _, problem = ask("rename", pattern, { newName = name })
  assert(problem and problem.message:find(reason, 1, true), vim.inspect(problem))
end

local function mistakes()
  open("new.pl")
  vim.bo.fileformat = "dos"
  type_lines({ "a(X) :-\t'é😀' = X, X <= 3.", "b(X) :-\t'😀😀' = X, lenght(X, 2).", ":- initialization(tell(ran))." })
  expect_marks({ "syntax-operator <=", "unknown-predicate lenght(X, 2)" })
  apply(ask("codeAction", "<=")[1].edit)
  apply(ask("codeAction", "lenght")[1].edit)
  expect(vim.fn.getline(1, 2), { "a(X) :-\t'é😀' = X, X =< 3.", "b(X) :-\t'😀😀' = X, length(X, 2)." })
  expect_marks({})
  expect(vim.fn.filereadable("ran"), 0)
  apply(ask("rename", "X, l", { newName = "Größe" }))
  expect(vim.fn.getline(2), "b(Größe) :-\t'😀😀' = Größe, length(Größe, 2).")
end

local function descriptions()
  open("main.pl")
  assert(ask("hover", "area(").contents.value:find("area(+Shape, -Area) is det.\n```\nArea is the \\*surface\\*", 1, true))
  assert(ask("hover", "findall").contents.value:find("findall(", 1, true))
  assert(ask("hover", "maplist").contents.value:find("maplist(", 1, true))
  local function labels(pattern)
    return vim.tbl_map(function(item) return item.label end, (ask("completion", pattern)))
  end
  vim.fn.append("$", "half :- sha  powe  sum_l ")
  expect(labels("sha\\zs "), { "shape/1" })
  assert(not vim.tbl_contains(labels("powe\\zs "), "power/1"))
  expect(labels("sum_l\\zs "), { "sum_list/2" })
  vim.cmd("$delete")
end

local function navigation()
  open("main.pl")
  expect(places(ask("definition", "area(")), { "shapes.pl:5" })
  expect(places(ask("definition", "Area >")), { "main.pl:6" })
  expect(
    places(ask("references", "area(", { context = { includeDeclaration = false } })),
    { "main.pl:6", "main.pl:9", "other.pl:1", "other.pl:3", "shapes.pl:1" }
  )
  open("lib/shapes.pl")
  expect(vim.tbl_map(function(s) return s.name .. " " .. s.detail end, (ask("documentSymbol", "^"))), { "area/2 2 clauses", "power/1 1 clause" })
end

-- A file is read as part of the one that loads it, as that is in the editor.
local function unsaved_texts()
  open("facts.pl")
  expect(places(ask("definition", "unit")), { "main.pl:11" })
  vim.api.nvim_buf_set_lines(vim.fn.bufnr("main.pl"), 10, 11, true, { "one(1)." })
  expect_marks({ "unknown-predicate unit(Side)" })
  vim.api.nvim_buf_set_lines(vim.fn.bufnr("main.pl"), 10, 11, true, { "unit(Area) :- area(point, Area)." })
  expect_marks({})
end

local function renaming()
  open("main.pl")
  expect_refusal("findall", "all", "not defined by this program")
  expect_refusal("area(", "Area", "starts with a lower-case")
  expect_refusal("shape(", "big", "uses big/1 already")
  expect_refusal("Area >", "Shape", "has a variable Shape")
  vim.fn.append("$", "half :- area(")
  expect_refusal("area(", "surface", "main.pl:12:9 first")
  vim.cmd("$delete")
  apply(ask("rename", "area(", { newName = "surface" }))
  expect(line_of("main.pl", 9), "areas(Areas) :- findall(S, shape(S), Shapes), maplist(surface, Shapes, Areas).")
  expect(line_of("main.pl", 11), "unit(Area) :- surface(point, Area).")
  expect(line_of("shapes.pl", 1), ":- module(shapes, [surface/2]).")
  expect(line_of("shapes.pl", 3), "%! surface(+Shape, -Area) is det.")
  expect(line_of("shapes.pl", 6), "surface(point, 0).")
  expect(line_of("other.pl", 1), ":- use_module(lib/shapes, [surface/2 as size]).")
  expect(line_of("other.pl", 3), "tiny(Shape) :- size(Shape, 0).")
  expect(line_of("facts.pl", 2), "shape(area).")
end

local function leaving()
  lsp.stop_client(client)
  vim.wait(PATIENCE, function() return status ~= nil end)
  expect(status, 0)
end

for _, test in ipairs({ mistakes, descriptions, navigation, unsaved_texts, renaming, leaving }) do
  local ok, problem = xpcall(test, debug.traceback)
  if not ok then
    io.stderr:write(problem, "\n")
    vim.cmd("cquit!")
  end
end
io.stdout:write("passed\n")
vim.cmd("qall!")
