import { nimK } from "nimsum";

postMessage(JSON.stringify(nimK([3, 5, 10, 15], { k: 2 })));
