const { nimK } = require("nimsum");

console.log(JSON.stringify(nimK([3, 5, 10, 15], { k: 2 })));
