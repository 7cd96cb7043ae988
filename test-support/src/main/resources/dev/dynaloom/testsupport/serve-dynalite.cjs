// Serves dynalite on loopback, prints the port, and exits when standard input closes.
const path = require('path')
const load = (file) => require(path.join(process.argv[2], 'node_modules', 'dynalite', file))

// dynalite 4.0.0 ignores ReturnValuesOnConditionCheckFailure. Adding it here, under dynalite's lock
// on the item, gives the very item that failed the condition; a second read might not.
for (const operation of ['putItem', 'updateItem', 'deleteItem']) {
  load('validations/' + operation).types.ReturnValuesOnConditionCheckFailure = 'String'
}
const db = load('db')
const checkConditional = db.checkConditional
db.checkConditional = (request, item) => {
  const failure = checkConditional(request, item)
  if (failure && item && request.ReturnValuesOnConditionCheckFailure === 'ALL_OLD') {
    failure.body.Item = item
  }
  return failure
}

const server = load('index.js')({ createTableMs: 0, updateTableMs: 0, deleteTableMs: 0 })
server.keepAliveTimeout = 0
server.listen(0, '127.0.0.1', () => process.stdout.write(server.address().port + '\n'))
process.stdin.on('end', () => process.exit(0)).resume()
