import "nimsum/element";
import { nimK } from "nimsum";

document.querySelector("#page").textContent = JSON.stringify(nimK([3, 5, 10, 15], { k: 2 }));
new Worker("out/worker.js").onmessage = ({ data }) => {
  document.querySelector("#worker").textContent = data;
};
