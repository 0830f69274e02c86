"use strict";exports.id=370,exports.ids=[370],exports.modules={70370:((_,p,m)=>{m.d(p,{A:()=>d});class b{value;next;constructor(t){this.value=t}}class w{#e;#t;#i;constructor(){this.clear()}enqueue(t){const i=new b(
t);this.#e?(this.#t.next=i,this.#t=i):(this.#e=i,this.#t=i),this.#i++}dequeue(){const t=this.#e;if(t)return this.#e=this.#e.next,this.#i--,this.#e||(this.#t=void 0),t.value}peek(){if(this.#e)return this.#e.
value}clear(){this.#e=void 0,this.#t=void 0,this.#i=0}get size(){return this.#i}*[Symbol.iterator](){let t=this.#e;for(;t;)yield t.value,t=t.next}*drain(){for(;this.#e;)yield this.dequeue()}}function d(e){
let t=!1;if(typeof e=="object"&&({concurrency:e,rejectOnClear:t=!1}=e),f(e),typeof t!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const i=new w;let n=0;const l=()=>{n<e&&
i.size>0&&(n++,i.dequeue().run())},v=()=>{n--,l()},x=async(s,o,u)=>{const r=(async()=>s(...u))();o(r);try{await r}catch{}v()},q=(s,o,u,r)=>{const a={reject:u};new Promise(h=>{a.run=h,i.enqueue(a)}).then(
x.bind(void 0,s,o,r)),n<e&&l()},c=(s,...o)=>new Promise((u,r)=>{q(s,u,r,o)});return Object.defineProperties(c,{activeCount:{get:()=>n},pendingCount:{get:()=>i.size},clearQueue:{value(){if(!t){i.clear();
return}const s=AbortSignal.abort().reason;for(;i.size>0;)i.dequeue().reject(s)}},concurrency:{get:()=>e,set(s){f(s),e=s,queueMicrotask(()=>{for(;n<e&&i.size>0;)l()})}},map:{async value(s,o){const u=[];
try{Array.from(s,(r,a)=>{const h=c(o,r,a);return u.push(h),h})}catch(r){for(const a of u)a.catch(()=>{});throw r}return Promise.all(u)}}}),c}function g(e,t){const i=d(t),n=(...l)=>i(()=>e(...l));return Object.
defineProperty(n,"clearQueue",{value:i.clearQueue}),n}function f(e){if(!((Number.isInteger(e)||e===Number.POSITIVE_INFINITY)&&e>0))throw new TypeError("Expected `concurrency` to be a number from 1 and\
 up")}})};
