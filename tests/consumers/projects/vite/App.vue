<script setup>
import { nimK } from "nimsum";
import { ref } from "vue";

const solution = JSON.stringify(nimK([3, 5, 10, 15], { k: 2 }));
const piles = ref("3 5 10 15");
const outcome = ref("");
const fromWorker = ref("");
new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => {
  fromWorker.value = data;
};
</script>

<template>
  <p id="page">{{ solution }}</p>
  <p id="worker">{{ fromWorker }}</p>
  <p id="outcome">{{ outcome }}</p>
  <button type="button" @click="piles = [3, 5, 6, 7]">Balance</button>
  <nim-game game="nim-k" k="2" :piles="piles" @nim-change="outcome = $event.detail.outcome"></nim-game>
</template>
